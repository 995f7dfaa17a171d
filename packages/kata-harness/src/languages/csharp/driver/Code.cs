#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading.Tasks;

namespace Tenpin;

/// <summary>A solution's types and their members. Each has a context, and so static fields, of its own.</summary>
internal sealed class Code
{
    private const BindingFlags Everything =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    private readonly Dictionary<Type, Dictionary<string, MemberInfo>> known = new();
    private readonly Spans spans = new();
    private readonly Assembly assembly;

    public Code(string path) => assembly = new AssemblyLoadContext(null).LoadFromAssemblyPath(path);

    public object? Use(object? subject, string id, List<object?> values)
    {
        if (subject == this) return assembly.GetType(id, true);
        if (subject == null) return null;
        if (id == "<last>") return Sequences.LastOf((IEnumerable)subject);
        var member = MembersOf(subject)[id];
        if (member is FieldInfo field) return field.GetValue(subject);

        object? Argument(ParameterInfo parameter, int at) =>
            at < values.Count ? Types.Convert(values[at], parameter.ParameterType) : parameter.DefaultValue;
        var method = (MethodBase)member;
        var args = method.GetParameters().Select(Argument).ToArray();
        if (Spans.AreTakenBy(method)) return Unwrap(spans.Invoke(method, subject, args));
        return method is ConstructorInfo constructor ? constructor.Invoke(args) : Unwrap(method.Invoke(subject, args));
    }

    /// <summary>The lines for a type's constructors and static members, or an instance's members.</summary>
    public IEnumerable<object[]> Describe(object? subject)
    {
        if (subject == null) return Enumerable.Empty<object[]>();
        if (subject != this)
        {
            return MembersOf(subject)
                .Where(each => IsOfClass(each.Value) == subject is Type)
                .Select(each => Describe(each.Key, each.Value));
        }
        return assembly.GetTypes()
            .Where(type => !type.ContainsGenericParameters && !type.IsEnum)
            .Where(type => !type.FullName!.Contains('<'))
            .Select(DescribeHolder);
    }

    private object[] DescribeHolder(Type type) =>
        new object[] { "member", "holder", type.FullName!, type.FullName!.Replace('+', '.'), "public", "?", 0, "fixed" }
            .Concat(assembly.GetTypes().Where(type.IsAssignableTo).Select(each => $":{each.Name}"))
            .ToArray();

    private static object[] Describe(string id, MemberInfo member)
    {
        var parameters = (member as MethodBase)?.GetParameters() ?? Array.Empty<ParameterInfo>();
        var (kind, name, returns) = member switch
        {
            FieldInfo field => ("value", field.Name, field.FieldType),
            MethodInfo { IsSpecialName: true } getter when parameters.Length == 0 =>
                ("value", getter.Name["get_".Length..], getter.ReturnType),
            MethodInfo method => ("function", method.Name, method.ReturnType),
            _ => ("new", "new", typeof(object)),
        };
        var isPrivate = member is FieldInfo { IsPrivate: true } or MethodBase { IsPrivate: true };
        var isSetter = member is MethodInfo { IsSpecialName: true } && name.StartsWith("set_");
        var declared = isSetter ? "set" : returns.ToString();
        var needs = parameters.Count(each => !each.HasDefaultValue);
        return new object[] { "member", kind, id, name, isPrivate ? "private" : "public" }
            .Concat(new object[] { $"{Types.NameOf(Types.ContentOf(returns))}:{declared}", needs, "fixed" })
            .Concat(parameters.Select(each => $"{each.Name}:{Types.NameOf(each.ParameterType)}:{each.ParameterType}"))
            .ToArray();
    }

    private static bool IsOfClass(MemberInfo member) =>
        member is ConstructorInfo or MethodInfo { IsStatic: true } or FieldInfo { IsStatic: true };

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
                MethodInfo method => !method.ContainsGenericParameters && !method.ReturnType.IsByRefLike,
                FieldInfo field => !field.IsLiteral,
                _ => false,
            };
            // An array of the solution's type has methods in its assembly, such as Get, that no C# can call.
            var isWritten = member.Module.Assembly == assembly && !type.IsArray && !member.Name.Contains('<');
            if (isUsable && isWritten) members.TryAdd(member.ToString()!, member);
        }
        return members;
    }

    private static object? Unwrap(object? value)
    {
        (value as Task)?.Wait();
        var isTask = value is Task || value?.GetType().Namespace == typeof(Task).Namespace;
        return isTask ? value!.GetType().GetProperty("Result")?.GetValue(value) : value;
    }
}
