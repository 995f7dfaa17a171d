// A toolchain that is too old, broken or chosen by the project. Scripts stand in for its programs.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, okOrWhyNot, QUICK, refusal, report, reportIn } from "../test/kata.js";
import { GAMES } from "../test/solutions.js";
import { needs, toolchainOf } from "../test/toolchains.js";

/** The options that put some shell scripts first on the path. */
function withTools(scripts) {
  const entries = Object.entries(scripts);
  const bin = folder(
    Object.fromEntries(entries.map(([name, body]) => [name, `#!/bin/sh\n${body}`])),
  );
  for (const [name] of entries) chmodSync(join(bin, name), 0o755);
  return { env: { PATH: bin + delimiter + process.env.PATH, DOTNET_ROOT: "" } };
}

const OLD_JDK = `echo 'openjdk version "1.8.0_292"' >&2`;

test.each([
  ["Python", "3.8.10", "Python 3.9", { python3: 'echo "3.8.10 $0"' }],
  ["Ruby", "2.6.10", "Ruby 2.7", { ruby: 'echo "2.6.10 $0"' }],
  ["PHP", "7.4.33", "PHP 8.1", { php: 'echo "7.4.33 $0"' }],
  ["Java", "1.8.0_292", "JDK 11", { java: OLD_JDK, javac: "exit 2" }],
  ["C#", "5.0.408", "the .NET SDK 6", { dotnet: "echo '5.0.408 [/sdk]'" }],
])("%s at %s is told that it needs %s", (language, found, needed, tools) => {
  expect(refusal(["."], GAMES[language](), withTools(tools))).toContain(
    `is version ${found}, which is too old. Install ${needed} or later`,
  );
});

test("a Kotlin that is too old for the driver is named", (context) => {
  needs(context, "javac");
  const kotlinc = `echo "java.class.path = $0/kotlin-preloader.jar\ninfo: kotlinc-jvm 1.3.31" >&2`;
  expect(refusal(["."], GAMES.Kotlin(), withTools({ kotlinc }))).toMatch(
    /kotlinc is version 1\.3\.31, which is too old\. Install .* 2\.0 or later/,
  );
});

test("a stub in the place of Java, as macOS has, keeps its message", () => {
  const stub = `echo "Unable to locate a Java Runtime.\nPlease visit the shop." >&2; exit 1`;
  expect(refusal(["."], GAMES.Java(), withTools({ java: stub, javac: stub }))).toContain(
    "java says: Unable to locate a Java Runtime. Please visit the shop. Install JDK 11 or later",
  );
});

describe.each([
  ["Python", "python3", "python9.9", ".python-version", '__import__("os").environ["NEWER"]'],
  ["Ruby", "ruby", "ruby9.9", ".ruby-version", 'ENV.fetch("NEWER")'],
])("a project in %s that names its version", (language, usual, named, versionFile, newOnly) => {
  const [[file, source]] = Object.entries(GAMES[language]());
  const files = { [versionFile]: "9.9.1\n", [`src/${file}`]: `${newOnly}\n${source}` };
  const args = ["--suite", "kata", "--timeout", "60", "."];
  const real = () => execFileSync("which", [usual], { encoding: "utf8" }).trim();
  const newer = () =>
    `case "$*" in *driver*) NEWER=1 exec ${real()} "$@" ;; *) echo "9.9.1 $0" ;; esac`;

  test("gets the program with that name", (context) => {
    needs(context, usual);
    expect(report(args, files, withTools({ [named]: newer() })).status).toBe(0);
  });

  test("gets what a version manager chooses in its folder", (context) => {
    needs(context, usual);
    const shim = `[ -f ../${versionFile} ] && exec "$0-newer" "$@"; exec ${real()} "$@"`;
    const tools = withTools({ [usual]: shim, [`${usual}-newer`]: newer() });
    expect(report(args, files, tools).status).toBe(0);
  });

  test("keeps the wrapper round its interpreter, if that is the version", (context) => {
    needs(context, usual);
    const wrapper = `NEWER=1 exec ${real()} "$@"`;
    const version = execFileSync(usual, ["--version"], { encoding: "utf8" }).split(" ")[1];
    const named = { ...files, [versionFile]: version };
    expect(report(args, named, withTools({ [usual]: wrapper })).status).toBe(0);
  });

  test("gets the usual one, if a version manager's choice is too old to check with", (context) => {
    needs(context, usual);
    const shim = `[ -f ${versionFile} ] && echo "2.6.1 $0" && exit; exec ${real()} "$@"`;
    const old = { [versionFile]: "2.6.1\n", [file]: source };
    expect(report(args, old, withTools({ [usual]: shim })).status).toBe(0);
  });

  test("is told so, if that is not installed and its code does not load", (context) => {
    needs(context, usual);
    const shim = `[ -f ../${versionFile} ] && exit 1; exec ${real()} "$@"`;
    expect(refusal(args, files, withTools({ [usual]: shim }))).toMatch(
      /-version asks for 9\.9, but only \d\S+ was found/,
    );
  });
});

test.for([
  ["every game", "for _ in xrange(pins): pass"],
  ["some games", "if pins == 10: xrange(pins)"],
])(
  "Python 2 that stops in %s is not failed, nor offered an adapter",
  async ([, extra], context) => {
    needs(context, "python3");
    await expect(reportIn(GAMES.Python(extra), "game.py", QUICK)).rejects.toThrow(
      /written for Python 2\. Bring it up to 3.*\n.*'xrange' is not defined \(game\.py:\d+\)$/,
    );
  },
);

describe.each([
  [
    "Python",
    ".python-version",
    "2.7",
    "3.8",
    "if pins == 10: zip([1], [2])[0]",
    "if pins == 10: [][0]",
  ],
  [
    "PHP",
    ".php-version",
    "7.4",
    "8.0",
    "if ($pins == 10) strlen([]);",
    "if ($pins == 10) intdiv(1, 0);",
  ],
])("%s whose project names a version too old to check with", (language, name, ...rest) => {
  const [earlierMajor, sameMajor, outdated, mistake] = rest;
  function check(context, version, extra) {
    const files = GAMES[language](extra);
    needs(context, toolchainOf(Object.keys(files)));
    return reportIn({ ...files, [name]: `${version}\n` }, ".", QUICK);
  }

  test("is not failed for an error that an earlier major version would not give", (context) =>
    expect(check(context, earlierMajor, outdated)).rejects.toThrow(
      `${name} asks for ${earlierMajor}, which is too old to check with`,
    ));

  test("is failed for it in the same major version", async (context) => {
    expect(await check(context, sameMajor, outdated)).toMatchObject({ ok: false });
  });

  test("is failed for an error that any version would give", async (context) => {
    expect(await check(context, earlierMajor, mistake)).toMatchObject({ ok: false });
  });
});

test("PHP 7 that adds a miss as 0 is not failed", async (context) => {
  needs(context, "php");
  await expect(reportIn(GAMES.PHP('if ($pins == 10) $pins += "-";'), ".", QUICK)).rejects.toThrow(
    "int + string (it may be written for an older PHP)",
  );
});

test("PHP 7 that does not load is told so, however long its path", async (context) => {
  needs(context, "php");
  const path = `${"deep/".repeat(20)}Game.php`;
  const files = { [path]: "<?php\nfunction score($line) { return (unset) $line; }" };
  await expect(reportIn(files, path)).rejects.toThrow(
    "on line 2. It seems to be written for PHP 7",
  );
});

test("PHP 7's index in braces is told so, by a PHP that still parses it", async (context) => {
  needs(context, "php");
  const files = { "Game.php": "<?php\nfunction score($line) { return $line{0}; }" };
  await expect(reportIn(files, "Game.php")).rejects.toThrow(
    /on line 2\. It seems to be written for PHP 7|ParseError: .* \(Game\.php:2\)/,
  );
});

// On a toolchain that is new enough each passes. The oldest that are supported have none of these.
test.for([
  ["Python", "Python 3.10", "list(zip([], [], strict=True))"],
  ["Python", "Python 3.10", "match pins:\n      case 10: pass"],
  ["Python", "Python 3.10", "from typing import TypeAlias"],
  ["Python", "Python 3.12", 'f"{dict(pins=pins)["pins"]}"'],
  ["Python", "Python 3.12", "if pins == 10: __import__('itertools').batched([], 2)"],
  ["Ruby", "Ruby 3.0", "def self.ten = 10"],
  ["Ruby", "Ruby 3.0", "{ pins: pins }.except(:lane)"],
  ["Ruby", "Ruby 3.1", "[pins].intersect?([10])"],
  ["Ruby", "Ruby 3.1", "ball = { pins: }"],
  ["Ruby", "Ruby 3.1", "Struct.new(:pins, keyword_init: true).new(\n  pins:,\n)"],
  ["Ruby", "Ruby 3.2", "balls.size.ceildiv(2)"],
  ["Ruby", "Ruby 3.2", "ball = Struct.new(:pins)\npins = ball.new(pins: pins).pins"],
  ["Ruby", "Ruby 3.4", "[pins].sum { it }"],
  ["Ruby", "Ruby 3.4", "[pins].fetch_values(0) if balls.last == 10 && pins == 8"],
  ["PHP", "PHP 8.3", "new class { private const int ALL = 10; };"],
  ["PHP", "PHP 8.4", "new class { public private(set) int $pins = 0; };"],
  ["PHP", "PHP 8.4", "new class { public int $pins { get => 10; } };"],
  ["PHP", "PHP 8.4", "new ArrayObject(array($pins))->count();"],
  ["PHP", "PHP 8.5", "$pins |> abs(...);"],
  ["PHP", "PHP 8.5", "array_last([$pins]);"],
  ["JavaScript", "Node 21", "if (pins === 10) Object.groupBy([pins], String)"],
  ["TypeScript", "Node 22", "(function* () { yield pins; })().take(1)"],
  ["Java", "JDK 16", "record Ball(int pins) {}"],
  ["Java", "JDK 21", "java.util.List.of(pins).getLast();"],
])("%s that needs %s is not failed for: %s", async ([language, version, extra], context) => {
  const files = GAMES[language](extra);
  needs(context, toolchainOf(Object.keys(files)));
  const shortfall = new RegExp(`It seems to need ${version}, but only \\d\\S+ was found\\.`);
  expect(await okOrWhyNot(files)).toBeOneOf([true, expect.stringMatching(shortfall)]);
});

// On a Ruby that is old enough each passes.
test.for([
  ["Ruby 2", "pins.is_a?(Fixnum)"],
  ["Ruby 3.1", "pins =~ /X/"],
  ["Ruby 3.1", "balls !~ /X/ if pins == 10"],
])("code for %s is not failed for: %s", async ([version, extra], context) => {
  needs(context, "ruby");
  expect(await okOrWhyNot(GAMES.Ruby(extra))).toBeOneOf([
    true,
    expect.stringContaining(`was not judged. It seems to be written for ${version}.`),
  ]);
});

test.for(["final readonly class Ball {}", "trait Pins { const ALL = 10; }"])(
  "PHP that needs PHP 8.2 is not blamed for: %s",
  async (declaration, context) => {
    needs(context, "php");
    const source = `${GAMES.PHP()["Game.php"]}\n${declaration}`;
    expect(await okOrWhyNot({ "Game.php": source })).toBeOneOf([
      true,
      expect.stringMatching(/It seems to need PHP 8\.2, but only 8\.1\S+ was found\./),
    ]);
  },
);

test("a game is not failed for needing PHP 8.3 in another file", async (context) => {
  needs(context, "php");
  const files = {
    ...GAMES.PHP("if ($pins == 10) new Ball();"),
    "Ball.php": "<?php class Ball { const int ALL = 10; }",
  };
  expect(await okOrWhyNot(files)).toBeOneOf([
    true,
    expect.stringContaining("was not judged. It seems to need PHP 8.3"),
  ]);
});

test("a typo is not put down to what another learner's class needs", async (context) => {
  needs(context, "php");
  const game = (call) => GAMES.PHP(`if ($pins == 10) ${call};`)["Game.php"];
  const files = {
    "ann/Game.php": game("new Ball()"),
    "ann/Ball.php": "<?php class Ball { const ALL PINS 10; }",
    // No PHP can judge this one either, so Ann's is the one that is explained.
    "bob/Game.php": game("new Ball(1 1)"),
    "bob/Ball.php": "<?php class Ball { const int ALL = 10; }",
  };
  await expect(reportIn(files, ".")).rejects.toThrow(/not its scoring: ParseError/);
});

test.for([
  [".", "pins = Ball.new(pins: pins).pins"],
  ["game.rb", "pins = Ball.new(pins: pins).pins"],
  [".", "pins = Ball[**{ pins: pins }].pins"],
  [".", "raise 'no count' unless Ball.new(pins: pins).pins.is_a?(Integer)"],
])("%s is not failed for needing Ruby 3.2's struct in: %s", async ([path, extra], context) => {
  needs(context, "ruby");
  const files = {
    ...GAMES.Ruby(`require_relative "ball"\n${extra}`),
    "ball.rb": "Ball = Struct.new(:pins)",
  };
  expect(await okOrWhyNot(files, path)).toBeOneOf([
    true,
    expect.stringContaining("was not judged. It seems to need Ruby 3.2"),
  ]);
});

test.for([".", "Game.php"])(
  "PHP in %s is not judged if a class that it loads late does not parse",
  async (path, context) => {
    needs(context, "php");
    const files = {
      ...GAMES.PHP("if ($pins == 10) new Ball();"),
      "Ball.php": "<?php class Ball { <=> from the future }",
    };
    await expect(reportIn(files, path)).rejects.toThrow(
      /not its scoring: ParseError.*\(Ball\.php:1\)/,
    );
  },
);

test.for([
  ["Python", "pyproject.toml", '[project]\nrequires-python = ">=99.0"', "99.0"],
  ["Ruby", "Gemfile", "source 'https://example.org'\nruby '~> 99.0.1'", "99.0"],
  ["PHP", "composer.json", '{ "require": { "php": "^99.0" } }', "99.0"],
  ["Java", "pom.xml", "<maven.compiler.release>99</maven.compiler.release>", "99"],
  ["Java", "build.gradle", "sourceCompatibility = JavaVersion.VERSION_99", "99"],
  ["Java", "build.gradle.kts", "languageVersion = JavaLanguageVersion.of(99)", "99"],
  ["C#", "Kata.csproj", "<TargetFramework>net99.0</TargetFramework>", "99.0"],
])("%s that does not load is told what its %s asks for", async (row, context) => {
  const [language, name, settings, version] = row;
  const files = GAMES[language]("<=> from the future");
  needs(context, toolchainOf(Object.keys(files)));
  await expect(reportIn({ ...files, [name]: settings }, ".")).rejects.toThrow(
    `${name} asks for ${version}, but only`,
  );
});

test.for([
  ["Python", ".python-version"],
  ["C#", "Kata.csproj"],
])("%s passes beside a %s that cannot be read", async ([language, name], context) => {
  const files = GAMES[language]();
  needs(context, toolchainOf(Object.keys(files)));
  expect(await okOrWhyNot({ ...files, [`${name}/notes.txt`]: "" })).toBe(true);
});

test("Java keeps its import of a module, which needs JDK 25", async (context) => {
  needs(context, "javac");
  const source = `import module java.base;\n${GAMES.Java("List.of(pins);")["Game.java"]}`;
  expect(await okOrWhyNot({ "Game.java": source })).toBeOneOf([
    true,
    expect.stringMatching(/Game\.java:1: .*It seems to need JDK 25/),
  ]);
});

test("Python is failed for a name that no version has", async (context) => {
  needs(context, "python3");
  const files = GAMES.Python(
    "if pins == 10 and len(self.balls) % 2 == 0: __import__('math').flor(pins)",
  );
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, next: "strike" });
});

test("a compile error keeps its symbol", async (context) => {
  needs(context, "javac");
  await expect(reportIn(GAMES.Java("tally(pins);"), "Game.java")).rejects.toThrow(
    "Game.java:3: error: cannot find symbol; symbol: method tally(int)",
  );
});
