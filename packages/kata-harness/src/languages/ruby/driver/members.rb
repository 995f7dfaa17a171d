# frozen_string_literal: true

require_relative 'theirs'

module TenpinDriver
  # What loaded code, a class, an object or a hash offers, as the fields of the protocol's lines.
  module Members
    METHOD = Kernel.instance_method(:method)
    HOOKS = %i[initialize method_missing respond_to_missing?].freeze

    class << self
      def of(subject)
        return top_level if subject.equal?(TOP_LEVEL)
        return values_in(subject) if subject.instance_of?(Hash)

        own = own_methods(subject).map { |each| function(each, subject.respond_to?(each.name) ? 'public' : 'private') }
        found = (own + passed_on(subject).map { |each| function(each, 'borrowed') }).uniq { |_kind, _id, name| name }
        return found unless subject.is_a?(Class)

        constructor = subject.instance_method(:initialize)
        [['new', id_of(constructor, :__send__, :new), 'new', 'public', '?', *signature(constructor)], *found]
      end

      private

      def own_methods(subject)
        type = subject.frozen? ? subject.class : subject.singleton_class
        homes = Theirs.modules_in(Object).flat_map { |each| [each, each.singleton_class] }
        Theirs.methods_of(type, homes).reject { |each| each.owner == Object || HOOKS.include?(each.name) }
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
        holders = Theirs.modules_in(Object).uniq.reject { |each| each <= Exception }.map do |each|
          ['holder', "#{each.name}.", each.name, 'public', '?', 0, 'fixed']
        end
        holders + Theirs.methods_of(Object).map { |method| function(method, 'public') }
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
        listed = listed.map { |kind, _| [kind] } unless Theirs.file?(method.source_location&.first)
        kinds = listed.map(&:first)
        needs = kinds.count(:req) + kinds.count(:keyreq)
        [needs, kinds.include?(:rest) ? 'many' : 'fixed', *listed.map { |kind, name| "#{name}:?:#{kind}" }]
      end
    end
  end
end
