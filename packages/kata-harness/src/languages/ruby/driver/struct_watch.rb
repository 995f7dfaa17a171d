# frozen_string_literal: true

module TenpinDriver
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
end
