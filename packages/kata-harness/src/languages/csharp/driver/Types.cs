#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Tenpin;

/// <summary>.NET's types: the protocol's name for each, and a request's value as one.</summary>
internal static class Types
{
    private static readonly Type[] WholeNumbers =
    {
        typeof(int), typeof(long), typeof(short), typeof(sbyte),
        typeof(uint), typeof(ulong), typeof(ushort), typeof(byte),
    };

    public static string NameOf(Type type) =>
        Nullable.GetUnderlyingType(type) is { } inner ? NameOf(inner)
        : type == typeof(ReadOnlySpan<char>) ? "text"
        : ItemType(type) is { } item ? $"[{NameOf(item)}]"
        : WholeNumbers.Contains(type) ? "int"
        : type == typeof(string) ? "text"
        : type == typeof(char) ? "char"
        : type == typeof(bool) ? "boolean"
        : type == typeof(void) ? "none"
        : type == typeof(object) ? "?"
        : type.Name;

    /// <summary>What a task gives when it is done. Any other type is itself.</summary>
    public static Type ContentOf(Type type) =>
        type.Namespace == typeof(Task).Namespace && type.IsGenericType ? type.GenericTypeArguments[0] : type;

    public static object? Convert(object? value, Type wanted)
    {
        var type = Nullable.GetUnderlyingType(wanted) ?? wanted;
        if (type == typeof(ReadOnlySpan<char>)) return ((string)value!).ToCharArray();
        if (value is int or string) return System.Convert.ChangeType(value, type);
        if (value is not List<object?> given) return value;

        var itemType = ItemType(type) ?? typeof(object);
        var items = Array.CreateInstance(itemType, given.Count);
        for (var at = 0; at < items.Length; at++) items.SetValue(Convert(given[at], itemType), at);
        if (type.IsArray || type.IsByRefLike) return items;
        var list = typeof(List<>).MakeGenericType(itemType);
        return Activator.CreateInstance(type.IsAssignableFrom(list) ? list : type, new object[] { items })!;
    }

    /// <summary>The type of the items of an array, a span or a standard collection. For any other, null.</summary>
    private static Type? ItemType(Type type)
    {
        if (type.IsSZArray) return type.GetElementType();
        var isCollection =
            type.Namespace == "System.Collections.Generic"
            || type.Name is "Span`1" or "ReadOnlySpan`1" or "Memory`1" or "ReadOnlyMemory`1";
        return isCollection && type.GenericTypeArguments.Length == 1 ? type.GenericTypeArguments[0] : null;
    }
}
