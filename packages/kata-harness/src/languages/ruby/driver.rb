# frozen_string_literal: true

# The driver for Ruby. See docs/drivers.md.
require 'json'
require 'rbconfig'

module TenpinDriver
  PASSWORD = ARGV.pop
  LIBRARIES = [RbConfig::CONFIG['rubylibprefix'], RbConfig::CONFIG['rubyarchdir'], *$LOAD_PATH, *Gem.path].freeze
  LAST_ITEM = '<last>'
  MADE = '<made>'
  METHOD = Kernel.instance_method(:method)
  HOOKS = %i[initialize method_missing respond_to_missing?].freeze
  TYPES = {
    NilClass => 'none', TrueClass => 'boolean', FalseClass => 'boolean',
    String => 'text', Symbol => 'text', Array => '[?]', Integer => 'int', Float => 'int'
  }.freeze
  TOP_LEVEL = TOPLEVEL_BINDING.receiver
  RUBYS_GLOBALS = global_variables.freeze
  # A module that is included at the top level stays for good, and makes each later load slower.
  MOST_ANCESTORS = 200

  # Specs are run from the project's root, with its files already required. Its code may count on both.
  module AsInSpecs
    def const_missing(name)
      sibling = TenpinDriver.sibling_defining(name)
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

        places = TenpinDriver.folders.map { |folder| File.expand_path(path, folder) }
        super(places.find { |place| File.file?(place) || File.file?("#{place}.rb") } || path)
      end
    end
  end

  # Until Ruby 3.2, a struct that is given its fields as keywords puts them all into the first. That is no
  # error in itself, so it is only noted, and told with any that follows.
  module StructWatch
    @to_h = Struct.instance_method(:to_h)

    class << self
      attr_accessor :note

      # It calls none of the solution's methods, since the struct may be only half made.
      def see(struct, *values, **keywords)
        return if !values.empty? || keywords.empty?

        fields = @to_h.bind_call(struct)
        return unless (keywords.keys - fields.keys).empty? && keywords == fields.values.first

        self.note = ', after a struct took its keywords for one value'
      end
    end

    if RUBY_VERSION < '3.2'
      ruby2_keywords def initialize(*args)
        super
        StructWatch.see(self, *args)
      end
      Struct.prepend(self)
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

    def reply(want, *what)
      @ball = 0
      return [load_anew(what)] if want == 'load'

      subject = make(what.first)
      found = want == 'members' ? members(subject) : []
      [*found.map { |fields| ['member', *fields] }, answer(subject)]
    rescue Exception => e # rubocop:disable Lint/RescueException -- even exit is the solution's answer
      message, path, line = as_typo(e) || as_raised(e)
      [['error', "#{e.class}: #{message}#{StructWatch.note}", path && "#{File.basename(path)}:#{line}", @ball]]
    end

    # Its message starts with its place, and draws the source. From Ruby 3.4, the first line has no cause:
    # that is a note in the drawing or, where the source cannot be drawn, the next line.
    def as_typo(error)
      return unless error.is_a?(SyntaxError)

      message = error.message.scrub
      path, line = message.match(/\A(.+?):(\d+): /)&.captures
      cause = message[/(?:^> *#{line} \|.*\n *\|\s*\^~*|:#{line}:(?! syntax errors? found)) (.*)/, 1]
      [cause, path, line] if cause && theirs?(path)
    end

    # Up to Ruby 3.1, a message may have suggestions and a drawing of its line added to it.
    def as_raised(error)
      place = error.backtrace_locations&.find { |each| theirs?(each.path) }
      [error.respond_to?(:original_message) ? error.original_message : error.message, place&.path, place&.lineno]
    end

    def load_anew(paths)
      raise 'Earlier loads have left too many modules behind.' if Object.ancestors.size > MOST_ANCESTORS

      StructWatch.note = nil
      forget_variables
      constants_in(Object).each { |name| Object.send(:remove_const, name) }
      methods_of(Object).each { |method| method.owner.send(:remove_method, method.name) }
      $LOADED_FEATURES.reject! { |feature| theirs?(feature) }
      @file = paths.first
      $LOAD_PATH.unshift(*[folders.first, *folders.select { |folder| File.basename(folder) == 'lib' }] - $LOAD_PATH)
      paths.each { |path| require path }
      answer(nil)
    end

    # A library stays loaded, and keeps its globals. Ruby cannot remove one, so theirs become nil.
    def forget_variables
      TOP_LEVEL.instance_variables.each { |name| TOP_LEVEL.remove_instance_variable(name) }
      added = global_variables - RUBYS_GLOBALS
      return if added.empty?

      source = $LOADED_FEATURES.select { |path| theirs?(path) }.map { |path| File.read(path).scrub }.join("\n")
      assigned = added.select { |name| source.match?(/#{Regexp.escape(name)}\s*\|*=[^=~]/) }
      assigned.each { |name| TOPLEVEL_BINDING.eval("#{name} = nil") }
    end

    # What is built in has the interpreter for its source.
    def theirs?(path)
      return false unless path&.end_with?('.rb')

      path != __FILE__ && File.absolute_path?(path) && !path.start_with?(*LIBRARIES)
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

    # With those that a library has written into one of the `homes`, as Forwardable does.
    def methods_of(type, homes = [])
      (type.instance_methods + type.private_instance_methods).map { |name| type.instance_method(name) }.select do |each|
        path, = each.source_location
        theirs?(path) || (path && homes.include?(each.owner))
      end
    end

    def members(subject)
      return top_level if subject.equal?(TOP_LEVEL)
      return values_in(subject) if subject.instance_of?(Hash)

      own = own_methods(subject).map { |each| function(each, subject.respond_to?(each.name) ? 'public' : 'private') }
      found = (own + passed_on(subject).map { |each| function(each, 'borrowed') }).uniq { |_kind, _id, name| name }
      return found unless subject.is_a?(Class)

      constructor = subject.instance_method(:initialize)
      [['new', id_of(constructor, :__send__, :new), 'new', 'public', '?', *signature(constructor)], *found]
    end

    def own_methods(subject)
      type = subject.frozen? ? subject.class : subject.singleton_class
      homes = modules_in(Object).flat_map { |each| [each, each.singleton_class] }
      methods_of(type, homes).reject { |each| each.owner == Object || HOOKS.include?(each.name) }
    end

    # What has a method_missing, as a Delegator does, is taken to offer the methods of what it holds.
    def passed_on(subject, outer = [])
      return [] unless overrides?(subject, :method_missing) && outer.none? { |each| each.equal?(subject) }

      subject.instance_variables.map { |name| subject.instance_variable_get(name) }.flat_map do |held|
        found = own_methods(held).select { |each| held.respond_to?(each.name) } + passed_on(held, [*outer, subject])
        found.select { |each| subject.respond_to?(each.name) || !overrides?(subject, :respond_to_missing?) }
      end
    end

    def overrides?(subject, hook)
      !METHOD.bind_call(subject, hook).source_location.nil?
    end

    def top_level
      holders = modules_in(Object).uniq.reject { |each| each <= Exception }.map do |each|
        ['holder', "#{each.name}.", each.name, 'public', '?', 0, 'fixed']
      end
      holders + methods_of(Object).map { |method| function(method, 'public') }
    end

    def values_in(hash)
      names = hash.keys.select { |key| key.is_a?(Symbol) || key.is_a?(String) }
      names.map { |key| ['value', key, key, 'public', "?:#{key.class}", 0, 'fixed'] }
    end

    # A borrowed name may be that of one of Kernel's private methods, such as throw.
    def function(method, access)
      id = id_of(method, access == 'borrowed' ? :public_send : :__send__, method.name)
      ['function', id, method.name, access, '?', *signature(method)]
    end

    # It has all that a call needs, since what is borrowed cannot be looked up.
    def id_of(method, sender, name)
      [sender, name, *method.parameters.filter_map { |kind, key| key if kind == :keyreq }].join(' ')
    end

    # A keyword with no default is listed, and given, as if it were the last of the others. A library's names say nothing.
    def signature(method)
      listed = method.parameters.select { |kind, _| %i[req opt rest keyreq].include?(kind) }
      listed = listed.map { |kind, _| [kind] } unless theirs?(method.source_location&.first)
      kinds = listed.map(&:first)
      needs = kinds.count(:req) + kinds.count(:keyreq)
      [needs, kinds.include?(:rest) ? 'many' : 'fixed', *listed.map { |kind, name| "#{name}:?:#{kind}" }]
    end

    def make(value)
      return value unless value.is_a?(Array)
      return value.map { |item| make(item) } unless value.first == MADE

      value.last.reduce(TOP_LEVEL) do |subject, (name, after, uses)|
        uses.each_with_index do |values, at|
          @ball = at + 1 if uses.size > 1
          result = use(subject, name, values.map { |each| make(each) })
          subject = result if after == 'take'
        end
        @ball = 0 if uses.size > 1
        subject
      end
    end

    def use(subject, id, args)
      return subject.last if id == LAST_ITEM
      return Object.const_get(id.chop) if id.end_with?('.')
      return subject.fetch(id.to_sym) { subject[id] } if subject.instance_of?(Hash)

      sender, name, *keys = id.split.map(&:to_sym)
      keywords = keys.zip(args.pop(keys.size)).to_h
      subject.__send__(sender, name, *args, **keywords)
    end

    def answer(value)
      return ['number', value.to_f] if value.is_a?(Numeric) && value.real? && value.finite?

      ['other', TYPES.fetch(value.class, 'object'), shown(value)]
    end

    # An object's inspect may go through a whole web of others, each many times.
    def shown(value)
      return "[#{value.first(30).map { |item| shown(item) }.join(', ')}]" if value.is_a?(Array)

      TYPES.key?(value.class) ? value.inspect : "#<#{value.class}>"
    end
  end
end

TenpinDriver.serve
# Without the solution's at_exit hooks, which is where test runners start.
exit!(0)
