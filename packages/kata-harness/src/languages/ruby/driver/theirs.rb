# frozen_string_literal: true

require 'rbconfig'

module TenpinDriver
  TOP_LEVEL = TOPLEVEL_BINDING.receiver

  # What belongs to the solution, and not to Ruby, a library or this driver.
  module Theirs
    OTHERS = [
      RbConfig::CONFIG['rubylibprefix'], RbConfig::CONFIG['rubyarchdir'], *$LOAD_PATH, *Gem.path,
      __dir__, File.dirname($PROGRAM_NAME)
    ].freeze

    class << self
      # What is built in has the interpreter for its source.
      def file?(path)
        return false unless path&.end_with?('.rb')

        File.absolute_path?(path) && !path.start_with?(*OTHERS)
      end

      def constants_in(space)
        space.constants(false).reject { |name| space.autoload?(name) }
             .select { |name| file?(space.const_source_location(name)&.first) }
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
          file?(path) || (path && homes.include?(each.owner))
        end
      end
    end
  end
end
