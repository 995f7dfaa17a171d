#nullable enable
using System;
using System.Collections;
using System.Linq;
using System.Reflection;

namespace Tenpin;

/// <summary>Results that are lists. One from LINQ or from yield runs the solution's code as it is read.</summary>
internal static class Sequences
{
    private const int MostShown = 30;

    /// <summary>A class of the solution's own may be enumerable too, but its members matter more.</summary>
    public static bool IsPlain(IEnumerable items) =>
        items is ICollection or IEnumerator || items.GetType().Namespace == typeof(Enumerable).Namespace;

    public static string Show(IEnumerable items) =>
        Read(() => $"[{string.Join(", ", items.Cast<object>().Take(MostShown))}]");

    public static object? LastOf(IEnumerable items) => Read(() => items.Cast<object>().LastOrDefault());

    /// <summary>Whatever is thrown is wrapped, as it is when a member is called.</summary>
    private static T Read<T>(Func<T> read)
    {
        try
        {
            return read();
        }
        catch (Exception thrown)
        {
            throw new TargetInvocationException(thrown);
        }
    }
}
