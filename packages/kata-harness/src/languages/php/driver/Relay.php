<?php

declare(strict_types=1);

namespace Tenpin;

use Generator;
use RuntimeException;

/** PHP never forgets a class, so each load is made in a new copy of a process that has made none. */
final class Relay
{
    /**
     * The requests for one such copy, from its load on. The first process only passes them on.
     * Where PHP cannot fork, as on Windows, they are all the requests.
     *
     * @param resource $channel
     * @return Generator<string>
     */
    public static function requests($channel): Generator
    {
        if (!function_exists('pcntl_fork')) {
            while ($request = fgets($channel)) {
                yield $request;
            }
            return;
        }
        $line = $copy = null;
        while ($request = fgets($channel)) {
            if (str_starts_with($request, '["load"')) {
                if ($line !== null) {
                    self::end($copy, $line);
                }
                [$line, $farEnd] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
                $copy = pcntl_fork();
                if ($copy === -1) {
                    // To posix_kill, that id would mean every process of this user.
                    throw new RuntimeException('PHP could not start another process');
                }
                if ($copy === 0) {
                    fclose($line);
                    return yield from self::received($farEnd);
                }
                fclose($farEnd);
            }
            fwrite($line, $request);
            if (fgetc($line) === false) {
                self::dieAsTheCopyDid();
            }
        }
        exit;
    }

    /**
     * @param resource $line
     * @return Generator<string>
     */
    private static function received($line): Generator
    {
        while ($request = fgets($line)) {
            yield $request;
            fwrite($line, '.');
        }
    }

    /** @param resource $line */
    private static function end(int $copy, $line): void
    {
        // To shut PHP down takes several times as long as a load.
        if (function_exists('posix_kill')) {
            posix_kill($copy, SIGKILL);
        }
        fclose($line);
        pcntl_wait($status);
    }

    private static function dieAsTheCopyDid(): never
    {
        pcntl_wait($status);
        exit(pcntl_wifexited($status) ? pcntl_wexitstatus($status) : 128 + pcntl_wtermsig($status));
    }
}
