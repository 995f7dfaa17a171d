<?php

// The driver for PHP. See docs/drivers.md.

declare(strict_types=1);

require __DIR__ . '/Classes.php';
require __DIR__ . '/Driver.php';
require __DIR__ . '/Members.php';
require __DIR__ . '/Relay.php';

// A file's variables are global only if it is required here, outside any function.
$tenpinDriver = new Tenpin\Driver(...array_splice($argv, 1));
try {
    foreach ($tenpinDriver->filesToLoad() as $tenpinFile) {
        require_once $tenpinFile;
    }
} catch (Throwable $tenpinThrown) {
    $tenpinDriver->serve($tenpinThrown);
}
$tenpinDriver->serve(null);
