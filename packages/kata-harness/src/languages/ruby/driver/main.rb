# frozen_string_literal: true

# The driver for Ruby. See docs/drivers.md.
require 'json'
require_relative 'loader'
require_relative 'members'

module TenpinDriver
  PASSWORD = ARGV.pop
  LAST_ITEM = '<last>'
  MADE = '<made>'
  TYPES = {
    NilClass => 'none', TrueClass => 'boolean', FalseClass => 'boolean',
    String => 'text', Symbol => 'text', Array => '[?]', Integer => 'int', Float => 'int'
  }.freeze

  class << self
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

    private

    def reply(want, *what)
      @ball = 0
      subject = want == 'load' ? Loader.load_anew(what) : make(what.first)
      found = want == 'members' ? Members.of(subject) : []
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
      [cause, path, line] if cause && Theirs.file?(path)
    end

    # Up to Ruby 3.1, a message may have suggestions and a drawing of its line added to it.
    def as_raised(error)
      place = error.backtrace_locations&.find { |each| Theirs.file?(each.path) }
      [error.respond_to?(:original_message) ? error.original_message : error.message, place&.path, place&.lineno]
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
