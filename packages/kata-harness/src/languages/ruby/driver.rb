# frozen_string_literal: true

# The driver for Ruby. See docs/drivers.md.
require 'json'
require 'rbconfig'

module TenpinDriver
  PASSWORD = ARGV.pop
  LIBRARIES = [RbConfig::CONFIG['rubylibprefix'], RbConfig::CONFIG['rubyarchdir'], *$LOAD_PATH, *Gem.path].freeze
  CONSTRUCTOR = '<new>'
  TOP_LEVEL = TOPLEVEL_BINDING.receiver

  # Specs are run from the project's root, with its files already required. Its code may count on both.
  module AsInSpecs
    def const_missing(name)
      snake = name.to_s.gsub(/(?<=[a-z\d])(?=[A-Z])/, '_').downcase
      sibling = TenpinDriver.file && File.join(File.dirname(TenpinDriver.file), "#{snake}.rb")
      return super unless sibling && File.file?(sibling) && require(sibling)

      scopes = self.name.to_s.split('::')
      paths = scopes.size.downto(0).map { |size| [*scopes.first(size), name].join('::') }
      path = paths.find { |each| Object.const_defined?(each) }
      path ? Object.const_get(path) : super
    end

    module FromRoot
      private

      def require(path)
        return super unless path.to_s.start_with?('./')

        places = TenpinDriver.folders.map { |folder| File.expand_path(path, folder) }
        super(places.find { |place| File.file?(place) || File.file?("#{place}.rb") } || path)
      end
    end
  end

  class << self
    attr_reader :file

    def serve
      requests = $stdin.dup
      replies = $stdout.dup
      $stdin.reopen(File::NULL)
      $stdout.reopen(File::NULL, 'w')
      Module.prepend(AsInSpecs)
      Object.include(AsInSpecs::FromRoot)
      requests.each_line do |request|
        reply(*JSON.parse(request)).each do |fields|
          replies.puts(PASSWORD + fields.map { |field| field.to_s.scrub[0, 1000].tr("\t\r\n", ' ') }.join("\t"))
        end
        replies.flush
      end
    end

    # The folders that hold the file, from the nearest.
    def folders
      Enumerator.produce(File.dirname(file)) { |folder| File.dirname(folder) }.first(6)
    end

    private

    def reply(want, what)
      @ball = 0
      return [load_anew(what)] if want == 'load'

      subject = carry_out(what)
      found = want == 'members' ? members(subject) : []
      [*found.map { |fields| ['member', *fields] }, answer(subject)]
    rescue Exception => e # rubocop:disable Lint/RescueException -- even exit is the solution's answer
      place = e.backtrace_locations&.find { |each| theirs?(each.path) }
      [['error', "#{e.class}: #{e.message}", place && "#{File.basename(place.path)}:#{place.lineno}", @ball]]
    end

    def load_anew(path)
      constants_in(Object).each { |name| Object.send(:remove_const, name) }
      methods_of(Object).each { |method| method.owner.send(:remove_method, method.name) }
      $LOADED_FEATURES.reject! { |feature| theirs?(feature) }
      @file = path
      $LOAD_PATH.unshift(*[folders.first, *folders.select { |folder| File.basename(folder) == 'lib' }] - $LOAD_PATH)
      require path
      %w[other loaded]
    end

    def theirs?(path)
      path.is_a?(String) && path != __FILE__ && File.absolute_path?(path) && !path.start_with?(*LIBRARIES)
    end

    def constants_in(space)
      space.constants(false).reject { |name| space.autoload?(name) }
           .select { |name| theirs?(space.const_source_location(name)&.first) }
    end

    def modules_in(space)
      constants_in(space).map { |name| space.const_get(name) }.grep(Module)
                         .select { |inner| inner.name&.start_with?(space == Object ? '' : "#{space.name}::") }
                         .flat_map { |inner| [inner, *modules_in(inner)] }
    end

    def methods_of(type)
      (type.instance_methods + type.private_instance_methods)
        .map { |name| type.instance_method(name) }.select { |method| theirs?(method.source_location&.first) }
    end

    def members(subject)
      return top_level if subject.equal?(TOP_LEVEL)
      return subject.keys.map { |key| ['value', key, key, 'public', '?', 0, 'fixed'] } if subject.instance_of?(Hash)

      type = subject.frozen? ? subject.class : subject.singleton_class
      own = methods_of(type).reject { |method| method.owner == Object || method.name == :initialize }
      found = own.map { |method| function(method, subject.respond_to?(method.name) ? 'public' : 'private') }
      return found unless subject.is_a?(Class)

      [['new', CONSTRUCTOR, 'new', 'public', '?', *signature(subject.instance_method(:initialize))], *found]
    end

    def top_level
      holders = modules_in(Object).uniq.reject { |each| each <= Exception }.map do |each|
        ['holder', "#{each.name}.", each.name, access(Object.const_source_location(each.name)), '?', 0, 'fixed']
      end
      holders + methods_of(Object).map { |method| function(method, access(method.source_location)) }
    end

    def access(location)
      location&.first == file ? 'default' : 'public'
    end

    def function(method, access)
      ['function', method.name, method.name, access, '?', *signature(method)]
    end

    def signature(method)
      positional = method.parameters.select { |kind, _| %i[req opt rest].include?(kind) }
      kinds = positional.map(&:first)
      [kinds.count(:req), kinds.include?(:rest) ? 'many' : 'fixed', *positional.map { |_, name| "#{name}:?" }]
    end

    def carry_out(moves)
      moves.reduce(TOP_LEVEL) do |subject, (verb, name, values, made)|
        args = values + made.map { |each| carry_out(each) }
        next use(subject, name, args) if verb == 'use'

        (verb == 'each' ? args.map { |one| [one] } : [args]).each do |given|
          @ball += 1 if verb == 'each'
          result = use(subject, name, given)
          # A game that never changes returns its successor.
          subject = result if result.instance_of?(subject.class) && !result.is_a?(Module)
        end
        @ball = 0
        subject
      end
    end

    def use(subject, name, args)
      return subject.new(*args) if name == CONSTRUCTOR
      return Object.const_get(name.chop) if name.end_with?('.')
      return subject.fetch(name.to_sym) { subject[name] } if subject.instance_of?(Hash)

      subject.__send__(name, *args)
    end

    def answer(value)
      value.is_a?(Numeric) && value.real? && value.finite? ? ['number', value.to_f] : ['other', value.inspect]
    end
  end
end

TenpinDriver.serve
# Without the solution's at_exit hooks, which is where test runners start.
exit!(0)
