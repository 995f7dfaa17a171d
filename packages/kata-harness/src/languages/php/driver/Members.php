<?php

declare(strict_types=1);

namespace Tenpin;

use ReflectionClass;
use ReflectionFunction;
use ReflectionFunctionAbstract;
use ReflectionMethod;
use ReflectionNamedType;
use ReflectionObject;
use ReflectionParameter;
use ReflectionProperty;
use ReflectionType;
use Throwable;

/** What loaded code, a class, an object or an array offers, as the protocol's lines. */
final class Members
{
    private const TYPES = [
        'int' => 'int', 'float' => 'int', 'string' => 'text', 'bool' => 'boolean',
        'void' => 'none', 'never' => 'none', 'null' => 'none',
    ];
    private const NO_PARAMETERS = [0, 'fixed'];

    /** @return list<list<int|string>> */
    public static function of(mixed $subject): array
    {
        $members = match (true) {
            $subject instanceof Driver => [...self::classes(), ...self::functions()],
            $subject instanceof ReflectionClass => [...self::constructor($subject), ...self::within($subject, true)],
            is_object($subject) => [...self::within(new ReflectionObject($subject), false), ...self::passedOn($subject)],
            is_array($subject) => self::keys($subject),
            default => [],
        };
        return array_map(fn (array $fields): array => ['member', ...$fields], $members);
    }

    public static function typeOf(mixed $value): string
    {
        return is_array($value) && array_is_list($value) ? '[?]' : self::TYPES[get_debug_type($value)] ?? 'object';
    }

    /** @return iterable<list<int|string>> */
    private static function classes(): iterable
    {
        foreach (self::declaredClasses() as $class) {
            self::loadParametersOf($class);
        }
        foreach (self::declaredClasses() as $class) {
            $types = [$class->name, ...array_values(class_parents($class->name)), ...$class->getInterfaceNames()];
            $standsFor = array_map(fn (string $type): string => ':' . self::shortName($type), $types);
            $name = strtr($class->name, '\\', '.');
            yield ['holder', "$class->name.", $name, 'public', '?', ...self::NO_PARAMETERS, ...$standsFor];
        }
    }

    /** @return array<ReflectionClass> */
    private static function declaredClasses(): array
    {
        return array_filter(
            array_map(fn (string $name): ReflectionClass => new ReflectionClass($name), get_declared_classes()),
            fn (ReflectionClass $class): bool => Classes::isTheirs($class->getFileName())
                && !$class->isAnonymous() && !$class->isEnum() && !$class->isSubclassOf(Throwable::class),
        );
    }

    /** PHP loads a parameter's class only when it is used, and we have to know it before that. */
    private static function loadParametersOf(ReflectionClass $class): void
    {
        foreach ($class->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
            foreach ($method->getParameters() as $parameter) {
                try {
                    class_exists(ltrim((string) $parameter->getType(), '?'));
                } catch (Throwable) {
                    // Then it cannot be made, and the rest may not need it.
                }
            }
        }
    }

    /** @return iterable<list<int|string>> */
    private static function functions(): iterable
    {
        foreach (get_defined_functions()['user'] as $name) {
            $function = new ReflectionFunction($name);
            if (Classes::isTheirs($function->getFileName())) {
                yield ['function', $function->name, $function->getShortName(), 'public', ...self::signature($function)];
            }
        }
    }

    /** @return iterable<list<int|string>> */
    private static function constructor(ReflectionClass $class): iterable
    {
        if ($class->isInstantiable()) {
            $method = $class->getConstructor();
            yield ['new', '<new>', 'new', 'public', ...($method ? self::signature($method) : ['?', ...self::NO_PARAMETERS])];
        }
    }

    /** @return list<list<int|string>> */
    private static function within(ReflectionClass $class, bool $static): array
    {
        $accessOf = fn (ReflectionMethod|ReflectionProperty $each): string => $each->isPublic() ? 'public' : 'private';
        $members = [];
        foreach ($class->getMethods() as $method) {
            $isMagic = str_starts_with($method->name, '__') && $method->name !== '__invoke';
            if ($method->isStatic() === $static && !$isMagic && Classes::isTheirs($method->getFileName())) {
                $members[] = ['function', $method->name, $method->name, $accessOf($method), ...self::signature($method)];
            }
        }
        foreach ($class->getProperties() as $property) {
            if ($property->isStatic() === $static) {
                $fields = ['value', "\$$property->name", $property->name, $accessOf($property)];
                $members[] = [...$fields, self::nameOf($property->getType()), ...self::NO_PARAMETERS];
            }
        }
        return $members;
    }

    /**
     * What has a __call is taken to offer the public methods of what it holds.
     *
     * @return iterable<list<int|string>>
     */
    private static function passedOn(object $subject): iterable
    {
        $held = method_exists($subject, '__call') ? get_mangled_object_vars($subject) : [];
        foreach (array_filter($held, is_object(...)) as $each) {
            foreach (self::within(new ReflectionObject($each), false) as $fields) {
                [$kind, $id, $name, $access] = $fields;
                if ($kind === 'function' && $access === 'public' && !method_exists($subject, $id)) {
                    yield [$kind, $id, $name, 'borrowed', ...array_slice($fields, 4)];
                }
            }
        }
    }

    /**
     * @param array<mixed> $array
     * @return list<list<int|string>>
     */
    private static function keys(array $array): array
    {
        $keys = array_values(array_filter(array_keys($array), is_string(...)));
        return array_map(fn (string $key): array => ['value', $key, $key, 'public', '?:key', ...self::NO_PARAMETERS], $keys);
    }

    /** @return list<int|string> */
    private static function signature(ReflectionFunctionAbstract $function): array
    {
        $asField = fn (ReflectionParameter $each): string => "$each->name:" . self::nameOf($each->getType());
        $returns = self::nameOf($function->getReturnType());
        $parameters = array_map($asField, $function->getParameters());
        $takesUndeclared = self::readsItsArguments($function);
        return [
            in_array($returns, ['self', 'static'], true) ? self::shortName($function->class) : $returns,
            $function->getNumberOfRequiredParameters(),
            $function->isVariadic() || $takesUndeclared ? 'many' : 'fixed',
            ...($takesUndeclared && !$parameters ? [':?'] : $parameters),
        ];
    }

    /** Before `...`, this was how a function took any number of arguments. Only its source shows it. */
    private static function readsItsArguments(ReflectionFunctionAbstract $function): bool
    {
        $path = (string) $function->getFileName();
        if (!is_file($path)) {
            return false;
        }
        $first = $function->getStartLine() - 1;
        $lines = array_slice(file($path), $first, $function->getEndLine() - $first);
        return preg_match('/\bfunc_get_args?\b/i', implode($lines)) === 1;
    }

    /** An array may be a list of anything, or a record, so that type says no more than none does. */
    private static function nameOf(?ReflectionType $type): string
    {
        if (!$type instanceof ReflectionNamedType) {
            return '?';
        }
        return self::TYPES[$type->getName()] ?? ($type->isBuiltin() ? '?' : self::shortName($type->getName()));
    }

    private static function shortName(string $class): string
    {
        return basename(strtr($class, '\\', '/'));
    }
}
