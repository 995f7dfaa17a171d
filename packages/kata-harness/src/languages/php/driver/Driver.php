<?php

declare(strict_types=1);

namespace Tenpin;

use Generator;
use ReflectionClass;
use ReflectionException;
use ReflectionFunction;
use ReflectionMethod;
use ReflectionProperty;
use Throwable;

/** Reads requests, carries them out, and replies. */
final class Driver
{
    private const LONGEST_FIELD = 1000;
    private const MOST_SHOWN = 30;

    /** @var resource */
    private $replies;
    /** @var Generator<string> */
    private readonly Generator $requests;
    private readonly Classes $classes;
    private int $ball = 0;

    public function __construct(string $indexFile, private readonly string $password)
    {
        // A read would otherwise give up on a socket that is idle for a minute.
        ini_set('default_socket_timeout', '-1');
        $this->replies = fopen('php://fd/4', 'w');
        $this->requests = Relay::requests(fopen('php://fd/3', 'r'));
        $this->classes = new Classes($indexFile);
    }

    /** @return list<string> */
    public function filesToLoad(): array
    {
        $files = array_slice(json_decode($this->requests->current()), 1);
        $this->classes->serve($files[0]);
        return $files;
    }

    /** Replies to the load, which may have thrown, and to all that follows it. */
    public function serve(?Throwable $thrown): never
    {
        $this->write([$thrown ? $this->error($thrown) : self::answer(null)]);
        for ($this->requests->next(); $this->requests->valid(); $this->requests->next()) {
            [$want, $what] = json_decode($this->requests->current());
            $this->write($want === 'load' ? [['fault', 'A process can load only once.']] : $this->reply($want, $what));
        }
        exit;
    }

    /** @param list<list<int|float|string>> $lines */
    private function write(array $lines): void
    {
        $asField = fn (mixed $value): string => strtr(substr("$value", 0, self::LONGEST_FIELD), "\t\r\n", '   ');
        $asLine = fn (array $fields): string => $this->password . implode("\t", array_map($asField, $fields)) . "\n";
        fwrite($this->replies, implode(array_map($asLine, $lines)));
    }

    /** @return list<list<int|float|string>> */
    private function reply(string $want, mixed $what): array
    {
        $this->ball = 0;
        try {
            $subject = $this->make($what);
            return [...($want === 'members' ? Members::of($subject) : []), self::answer($subject)];
        } catch (Throwable $thrown) {
            return [$this->error($thrown)];
        }
    }

    private function make(mixed $value): mixed
    {
        if (!is_array($value)) {
            return $value;
        }
        if (($value[0] ?? null) !== '<made>') {
            return array_map($this->make(...), $value);
        }
        $subject = $this;
        foreach ($value[2] as [$id, $after, $uses]) {
            foreach ($uses as $at => $values) {
                $this->ball = count($uses) > 1 ? $at + 1 : $this->ball;
                $result = $this->use($subject, $id, array_map($this->make(...), $values));
                $subject = $after === 'take' ? $result : $subject;
            }
            $this->ball = count($uses) > 1 ? 0 : $this->ball;
        }
        return $subject;
    }

    /**
     * By reflection, which reaches what is private, and converts as code without strict types does.
     *
     * @param list<mixed> $args
     */
    private function use(mixed $subject, string $id, array $args): mixed
    {
        if ($subject === $this) {
            $name = rtrim($id, '.');
            return $name === $id ? (new ReflectionFunction($id))->invokeArgs($args) : new ReflectionClass($name);
        }
        if (!is_object($subject)) {
            return is_array($subject) ? ($id === '<last>' ? end($subject) : $subject[$id]) : null;
        }
        [$class, $object] = $subject instanceof ReflectionClass ? [$subject->name, null] : [$subject, $subject];
        return match (true) {
            $id === '<new>' => $subject->newInstanceArgs($args),
            $id[0] === '$' => (new ReflectionProperty($class, substr($id, 1)))->getValue($object),
            $object && !method_exists($object, $id) && method_exists($object, '__call') => $object->__call($id, $args),
            default => (new ReflectionMethod($class, $id))->invokeArgs($object, $args),
        };
    }

    /** @return list<int|float|string> */
    private static function answer(mixed $value): array
    {
        $isNumber = is_int($value) || (is_float($value) && is_finite($value));
        return $isNumber ? ['number', $value] : ['other', Members::typeOf($value), self::shown($value)];
    }

    private static function shown(mixed $value): string
    {
        if (is_array($value)) {
            return '[' . implode(', ', array_map(self::shown(...), array_slice($value, 0, self::MOST_SHOWN))) . ']';
        }
        return is_scalar($value) ? (is_string($value) ? "\"$value\"" : var_export($value, true)) : get_debug_type($value);
    }

    /** @return list<int|string> */
    private function error(Throwable $thrown): array
    {
        $frames = [['file' => $thrown->getFile(), 'line' => $thrown->getLine()], ...$thrown->getTrace()];
        $frame = current(array_filter($frames, fn (array $each): bool => Classes::isTheirs($each['file'] ?? false)));
        if (!$frame && $thrown instanceof ReflectionException) {
            return ['fault', $thrown->getMessage()];
        }
        $where = $frame ? basename($frame['file']) . ":{$frame['line']}" : '';
        return ['error', $thrown::class . ": {$thrown->getMessage()}", $where, $this->ball];
    }
}
