// The driver for C#. See docs/drivers.md.
#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using System.Text.Json;

namespace Tenpin;

internal sealed class Driver
{
    private const BindingFlags Everything =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private static readonly Type[] WholeNumbers =
    {
        typeof(int), typeof(long), typeof(short), typeof(sbyte), typeof(uint), typeof(ulong), typeof(ushort), typeof(byte),
    };

    private readonly Dictionary<Type, Dictionary<string, MemberInfo>> known = new();
    private Assembly? code;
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
        Environment.Exit(0);
    }

    private static string Field(object? value)
    {
        var text = Convert.ToString(value, CultureInfo.InvariantCulture) ?? "";
        return text[..Math.Min(text.Length, 1000)].ReplaceLineEndings(" ").Replace('\t', ' ');
    }

    private List<object?[]> ReplyTo(JsonElement request)
    {
        ball = 0;
        try
        {
            if (request[0].ValueEquals("load"))
            {
                // A new context has new static fields.
                known.Clear();
                code = new AssemblyLoadContext(null).LoadFromAssemblyPath(request[1].GetString()!);
                return new() { new object[] { "other", "loaded" } };
            }
            var subject = CarryOut(request[1]);
            var members = request[0].ValueEquals("members") ? Describe(subject) : Enumerable.Empty<object[]>();
            return new(members.Append(Answer(subject)));
        }
        catch (Exception thrown)
        {
            var error = thrown;
            while (error is TargetInvocationException or TypeInitializationException or AggregateException) error = error.InnerException!;
            var frame = new StackTrace(error, true).GetFrames().FirstOrDefault(each => each.GetFileName() != null);
            var where = frame == null ? "" : $"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}";
            return new() { new object[] { "error", $"{error.GetType().Name}: {error.Message}", where, ball } };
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
            if (verb == "use") subject = Use(subject!, id, args);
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
    private object Feed(object subject, string id, List<object?> args) =>
        Use(subject, id, args) is { } result && subject.GetType().IsInstanceOfType(result) ? result : subject;

    private object? Use(object subject, string id, List<object?> values)
    {
        if (subject is Assembly assembly) return assembly.GetType(id, true);
        var member = MembersOf(subject)[id];
        if (member is FieldInfo field) return field.GetValue(subject);
        var args = ((MethodBase)member).GetParameters()
            .Select((each, at) => at >= values.Count ? Type.Missing : values[at] is JsonElement json ? Make(json, each.ParameterType) : values[at])
            .ToArray();
        if (member is ConstructorInfo constructor) return constructor.Invoke(args);
        var result = ((MethodInfo)member).Invoke(subject, args);
        if (result is System.Threading.Tasks.Task task) task.Wait();
        var isTask = result?.GetType().Namespace == "System.Threading.Tasks" || result is System.Threading.Tasks.Task;
        return isTask ? result!.GetType().GetProperty("Result")?.GetValue(result) : result;
    }

    private static object Make(JsonElement value, Type wanted)
    {
        var type = Nullable.GetUnderlyingType(wanted) ?? wanted;
        if (value.ValueKind == JsonValueKind.Number) return Convert.ChangeType(value.GetInt32(), type);
        if (value.ValueKind == JsonValueKind.String) return Convert.ChangeType(value.GetString()!, type);
        var itemType = ItemType(type) ?? typeof(object);
        var items = Array.CreateInstance(itemType, value.GetArrayLength());
        for (var at = 0; at < items.Length; at++) items.SetValue(Make(value[at], itemType), at);
        if (type.IsArray) return items;
        var list = typeof(List<>).MakeGenericType(itemType);
        return Activator.CreateInstance(type.IsAssignableFrom(list) ? list : type, new object[] { items })!;
    }

    /// <summary>The type of an array's or a standard collection's items. For any other type, null.</summary>
    private static Type? ItemType(Type type) =>
        type.IsSZArray ? type.GetElementType()
        : type.Namespace == "System.Collections.Generic" && type.GenericTypeArguments.Length == 1 ? type.GenericTypeArguments[0]
        : null;

    private static string TypeName(Type type) =>
        Nullable.GetUnderlyingType(type) is { } inner ? TypeName(inner)
        : ItemType(type) is { } item ? $"[{TypeName(item)}]"
        : WholeNumbers.Contains(type) ? "int"
        : type == typeof(string) ? "text"
        : type == typeof(char) ? "char"
        : type == typeof(void) ? "none"
        : type == typeof(object) ? "?"
        : type.Name;

    /// <summary>By id. A property is its get and set methods.</summary>
    private Dictionary<string, MemberInfo> MembersOf(object subject)
    {
        var type = subject as Type ?? subject.GetType();
        if (known.TryGetValue(type, out var members)) return members;
        known[type] = members = new();
        foreach (var member in type.GetMembers(Everything))
        {
            var isUsable = member switch
            {
                ConstructorInfo constructor => !constructor.IsStatic && !type.IsAbstract,
                MethodInfo method => !method.ContainsGenericParameters,
                FieldInfo field => !field.IsLiteral,
                _ => false,
            };
            if (isUsable && member.Module.Assembly == code && !member.Name.Contains('<')) members.TryAdd(member.ToString()!, member);
        }
        return members;
    }

    private IEnumerable<object[]> Describe(object? subject)
    {
        if (subject is Assembly assembly)
        {
            return assembly.GetTypes()
                .Where(type => !type.FullName!.Contains('<') && !type.ContainsGenericParameters && !type.IsEnum)
                .Select(type => Line("holder", type.FullName!, type.FullName!.Replace('+', '.'), false, typeof(object)));
        }
        if (subject == null) return Enumerable.Empty<object[]>();
        return MembersOf(subject).Where(each => IsOfClass(each.Value) == subject is Type).Select(each => each.Value switch
        {
            FieldInfo field => Line("value", each.Key, field.Name, field.IsPrivate, field.FieldType),
            MethodInfo { IsSpecialName: true } getter when getter.Name.StartsWith("get_") && getter.GetParameters().Length == 0 =>
                Line("value", each.Key, getter.Name[4..], getter.IsPrivate, getter.ReturnType),
            MethodInfo method => Line("function", each.Key, method.Name, method.IsPrivate, method.ReturnType, method.GetParameters()),
            var other => Line("new", each.Key, "new", ((MethodBase)other).IsPrivate, typeof(object), ((MethodBase)other).GetParameters()),
        });
    }

    private static bool IsOfClass(MemberInfo member) =>
        member is ConstructorInfo or MethodInfo { IsStatic: true } or FieldInfo { IsStatic: true };

    private static object[] Line(string kind, string id, string name, bool isPrivate, Type returns, params ParameterInfo[] parameters)
    {
        var needs = parameters.Count(each => !each.HasDefaultValue);
        var fields = new object[] { "member", kind, id, name, isPrivate ? "private" : "public", TypeName(returns), needs, "fixed" };
        return fields.Concat(parameters.Select(each => $"{each.Name}:{TypeName(each.ParameterType)}")).ToArray();
    }

    private static object[] Answer(object? value) => value switch
    {
        null => new object[] { "other", "null" },
        string text => new object[] { "other", $"\"{text}\"" },
        _ when WholeNumbers.Contains(value.GetType()) || value is decimal => new[] { "number", value },
        double or float when double.IsFinite(Convert.ToDouble(value)) => new[] { "number", value },
        ICollection items => new object[] { "other", $"[{string.Join(", ", items.Cast<object>().Take(30))}]" },
        _ => new object[] { "other", value is IFormattable or bool ? value : value.GetType().Name },
    };

    /// <summary>At the end of input ReadLine gives null, on which a prompt would loop for ever.</summary>
    private sealed class NoInput : TextReader
    {
        public override string ReadLine() => throw new EndOfStreamException("There is no input to read.");
    }
}
