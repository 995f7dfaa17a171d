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

    /// <summary>A call stays within one build, so only one is ever loaded.</summary>
    private Code? code;
    private int ball;

    private static void Main(string[] args)
    {
        var requests = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        var replies = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false));
        Console.SetIn(new NoInput());
        Console.SetOut(TextWriter.Null);
        Console.SetError(TextWriter.Null);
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
                // No earlier load is ever freed, and the solution must not be the one to run short.
                if (code != null && IsHalfFull()) throw new InvalidOperationException("There is no room for another load.");
                code = new Code(request[1].GetString()!);
                return new() { Answer(null) };
            }
            var subject = Make(request[1]);
            var lines = request[0].ValueEquals("members") ? code!.Describe(subject).ToList() : new();
            lines.Add(Answer(subject));
            return lines;
        }
        catch (Exception thrown)
        {
            return new() { IsWrapper(thrown) ? Error(thrown) : new object[] { "fault", thrown.Message } };
        }
    }

    private static bool IsHalfFull() => GC.GetTotalMemory(false) > GC.GetGCMemoryInfo().TotalAvailableMemoryBytes / 2;

    private object? Make(JsonElement value)
    {
        if (value.ValueKind == JsonValueKind.Null) return null;
        if (value.ValueKind == JsonValueKind.Number) return value.GetInt32();
        if (value.ValueKind == JsonValueKind.String) return value.GetString();
        var isMade = value.GetArrayLength() > 0 && value[0].ValueKind == JsonValueKind.String && value[0].ValueEquals("<made>");
        if (!isMade) return MakeAll(value);
        object? subject = code;
        foreach (var move in value[2].EnumerateArray())
        {
            var (id, isMany) = (move[0].GetString()!, move[2].GetArrayLength() > 1);
            var count = 0;
            foreach (var values in move[2].EnumerateArray())
            {
                if (isMany) ball = ++count;
                var result = code!.Use(subject, id, MakeAll(values));
                if (move[1].ValueEquals("take")) subject = result;
            }
            if (isMany) ball = 0;
        }
        return subject;
    }

    private List<object?> MakeAll(JsonElement values)
    {
        var made = new List<object?>();
        foreach (var value in values.EnumerateArray()) made.Add(Make(value));
        return made;
    }

    private static object[] Answer(object? value) => value switch
    {
        null => new[] { "other", "none", "null" },
        string text => new[] { "other", "text", $"\"{text}\"" },
        decimal => new[] { "number", value },
        double or float when double.IsFinite(Convert.ToDouble(value)) => new[] { "number", value },
        IEnumerable items when Sequences.IsPlain(items) => new[] { "other", "[?]", Sequences.Show(items) },
        _ when Types.NameOf(value.GetType()) == "int" => new[] { "number", value },
        _ => new[] { "other", Types.NameOf(value.GetType()), value is IFormattable or bool ? value : value.GetType().Name },
    };

    /// <summary>What the solution throws comes wrapped. Anything else is our own fault.</summary>
    private static bool IsWrapper(Exception thrown) =>
        thrown is TargetInvocationException or TypeInitializationException or AggregateException;

    private object[] Error(Exception thrown)
    {
        if (IsWrapper(thrown) && thrown.InnerException is { } cause) return Error(cause);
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
