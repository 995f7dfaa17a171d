<?php

declare(strict_types=1);

namespace Tenpin;

/** Loads a project's classes as they are wanted, as Composer would. */
final class Classes
{
    /** @var array<string, list<string>> The files that declare each class. */
    private readonly array $homes;

    public function __construct(string $indexFile)
    {
        $index = json_decode(file_get_contents($indexFile), true);
        $this->homes = $index['classes'];
        if ($index['packages'] !== null) {
            require $index['packages'];
        }
    }

    /** Of two classes with one name, the nearer to this file is meant. */
    public function serve(string $file): void
    {
        $nearness = fn (string $home): int => strspn($home ^ $file, "\0");
        spl_autoload_register(function (string $class) use ($nearness): void {
            $homes = $this->homes[strtolower($class)] ?? [];
            usort($homes, fn (string $one, string $other): int => $nearness($other) <=> $nearness($one));
            if ($homes !== []) {
                require_once $homes[0];
            }
        }, prepend: true);
        // Tests are run from a project's root, so a path may be from there.
        set_include_path(implode(PATH_SEPARATOR, [dirname($file), dirname($file, 2), dirname($file, 3)]));
    }

    /** Whether a file is the solution's, and not PHP's, ours or a package's. */
    public static function isTheirs(string|false $file): bool
    {
        return $file !== false && dirname($file) !== __DIR__ && !preg_match('#[/\\\\]vendor[/\\\\]#', $file);
    }
}
