#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.Json;

namespace Tenpin;

/// <summary>The driver for C#. See docs/drivers.md.</summary>
internal sealed class Driver
{
    private const int LongestField = 1000;

    private Code? code;
    private int ball;

    private static void Main(string[] args)
    {
        var requests = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        var replies = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false));
        Console.SetIn(new NoInput());
        Console.SetOut(TextWriter.Null);
        var driver = new Driver();
        while (requests.ReadLine() is { } request)
        {
            foreach (var fields in driver.ReplyTo(JsonDocument.Parse(request).RootElement))
            {
                replies.Write($"{args[0]}{string.Join('\t', fields.Select(Field))}\n");
            }
            replies.Flush();
        }
        // A thread that the solution left running must not keep the driver alive.
        Environment.Exit(0);
    }

    private static string Field(object value)
    {
        var text = Convert.ToString(value, CultureInfo.InvariantCulture) ?? "";
        return text[..Math.Min(text.Length, LongestField)].ReplaceLineEndings(" ").Replace('\t', ' ');
    }

    private List<object[]> ReplyTo(JsonElement request)
    {
        ball = 0;
        try
        {
            if (request[0].ValueEquals("load"))
            {
                code = new Code(request[1].GetString()!);
                return new() { new object[] { "other", "loaded" } };
            }
            var subject = CarryOut(request[1]);
            var lines = request[0].ValueEquals("members") ? code!.Describe(subject).ToList() : new();
            lines.Add(Answer(subject));
            return lines;
        }
        catch (Exception thrown)
        {
            return new() { Error(thrown) };
        }
    }

    private object? CarryOut(JsonElement moves)
    {
        object? subject = code;
        foreach (var move in moves.EnumerateArray())
        {
            var (verb, id) = (move[0].GetString(), move[1].GetString()!);
            var args = new List<object?>();
            foreach (var value in move[2].EnumerateArray()) args.Add(value);
            foreach (var made in move[3].EnumerateArray()) args.Add(CarryOut(made));
            if (verb == "use") subject = code!.Use(subject!, id, args);
            else if (verb == "feed") subject = Feed(subject!, id, args);
            else
            {
                foreach (var one in args)
                {
                    ball++;
                    subject = Feed(subject!, id, new() { one });
                }
                ball = 0;
            }
        }
        return subject;
    }

    /// <summary>A game that never changes returns its successor.</summary>
    private object Feed(object subject, string id, List<object?> args)
    {
        var result = code!.Use(subject, id, args);
        return subject.GetType().IsInstanceOfType(result) ? result! : subject;
    }

    private static object[] Answer(object? value) => value switch
    {
        null => new[] { "other", "null" },
        string text => new[] { "other", $"\"{text}\"" },
        decimal => new[] { "number", value },
        double or float when double.IsFinite(Convert.ToDouble(value)) => new[] { "number", value },
        ICollection items => new[] { "other", $"[{string.Join(", ", items.Cast<object>().Take(30))}]" },
        _ when Types.NameOf(value.GetType()) == "int" => new[] { "number", value },
        _ => new[] { "other", value is IFormattable or bool ? value : value.GetType().Name },
    };

    private object[] Error(Exception thrown)
    {
        var isWrapper = thrown is TargetInvocationException or TypeInitializationException or AggregateException;
        if (isWrapper && thrown.InnerException is { } cause) return Error(cause);
        var frame = new StackTrace(thrown, true).GetFrames().FirstOrDefault(each => each.GetFileName() != null);
        var where = frame == null ? "" : $"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}";
        return new object[] { "error", $"{thrown.GetType().Name}: {thrown.Message}", where, ball };
    }

    /// <summary>At the end of input ReadLine gives null, on which a prompt would loop for ever.</summary>
    private sealed class NoInput : TextReader
    {
        public override string ReadLine() => throw new EndOfStreamException("There is no input to read.");
    }
}
