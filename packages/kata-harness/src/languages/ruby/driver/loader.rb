# frozen_string_literal: true

require_relative 'struct_watch'
require_relative 'theirs'

module TenpinDriver
  # Specs are run from the project's root, with its files already required. Its code may count on both.
  module AsInSpecs
    def const_missing(name)
      sibling = Loader.sibling_defining(name)
      return super unless sibling && require(sibling)

      scopes = self.name.to_s.split('::')
      paths = scopes.size.downto(0).map { |size| [*scopes.first(size), name].join('::') }
      path = paths.find { |each| Object.const_defined?(each) }
      path ? Object.const_get(path) : super
    end

    module FromRoot
      private

      def require(path)
        return super unless path.to_s.start_with?('./')

        places = Loader.folders.map { |folder| File.expand_path(path, folder) }
        super(places.find { |place| File.file?(place) || File.file?("#{place}.rb") } || path)
      end
    end
  end

  # Loads a solution's files, with nothing left of an earlier load.
  module Loader
    RUBYS_GLOBALS = global_variables.freeze
    # A module that is included at the top level stays for good, and makes each later load slower.
    MOST_ANCESTORS = 200

    class << self
      attr_reader :file

      def load_anew(paths)
        raise 'Earlier loads have left too many modules behind.' if Object.ancestors.size > MOST_ANCESTORS

        StructWatch.note = nil
        forget_variables
        Theirs.constants_in(Object).each { |name| Object.send(:remove_const, name) }
        Theirs.methods_of(Object).each { |method| method.owner.send(:remove_method, method.name) }
        $LOADED_FEATURES.reject! { |feature| Theirs.file?(feature) }
        @file = paths.first
        $LOAD_PATH.unshift(*[folders.first, *folders.select { |folder| File.basename(folder) == 'lib' }] - $LOAD_PATH)
        paths.each { |path| require path }
        nil
      end

      # Of several, such as frame.rb and old_frame.rb, the one with the shortest name. A gem's own
      # file counts too: lib/bowling.rb, for those in lib/bowling/.
      def sibling_defining(name)
        return unless file

        definition = /^\s*(?:(?:class|module)\s+(?:\w+::)*#{name}\b|#{name}\s*=)/
        siblings = Dir.glob('*.rb', base: folders.first).map { |each| File.join(folders.first, each) }
        gem_file = "#{folders.first}.rb"
        siblings << gem_file if File.basename(folders[1]) == 'lib' && File.file?(gem_file)
        (siblings - [file]).select { |each| File.read(each).scrub.match?(definition) }.min_by(&:size)
      end

      # The folders that hold the file, from the nearest.
      def folders
        Enumerator.produce(File.dirname(file)) { |folder| File.dirname(folder) }.first(6)
      end

      private

      # A library stays loaded, and keeps its globals. Ruby cannot remove one, so theirs become nil.
      def forget_variables
        TOP_LEVEL.instance_variables.each { |name| TOP_LEVEL.remove_instance_variable(name) }
        added = global_variables - RUBYS_GLOBALS
        return if added.empty?

        source = $LOADED_FEATURES.select { |path| Theirs.file?(path) }.map { |path| File.read(path).scrub }.join("\n")
        assigned = added.select { |name| source.match?(/#{Regexp.escape(name)}\s*\|*=[^=~]/) }
        assigned.each { |name| TOPLEVEL_BINDING.eval("#{name} = nil") }
      end
    end
  end
end
