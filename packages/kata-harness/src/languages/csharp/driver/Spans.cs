#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace Tenpin;

/// <summary>Reflection cannot pass a span, so a call that takes one is compiled, and given an array.</summary>
internal sealed class Spans
{
    private readonly Dictionary<MethodBase, Func<object?, object?[], object?>> compiled = new();

    public static bool AreTakenBy(MethodBase method) =>
        method.GetParameters().Any(each => each.ParameterType.IsByRefLike);

    public object? Invoke(MethodBase method, object? subject, object?[] args)
    {
        if (!compiled.TryGetValue(method, out var call)) compiled[method] = call = Compile(method);
        try
        {
            return call(subject, args);
        }
        catch (Exception thrown)
        {
            throw new TargetInvocationException(thrown);
        }
    }

    private static Func<object?, object?[], object?> Compile(MethodBase method)
    {
        var subject = Expression.Parameter(typeof(object));
        var args = Expression.Parameter(typeof(object[]));
        var values = method.GetParameters().Select(
            each => As(each.ParameterType, Expression.ArrayIndex(args, Expression.Constant(each.Position))));
        Expression call = method switch
        {
            MethodInfo { IsStatic: true } function => Expression.Call(function, values),
            MethodInfo function => Expression.Call(As(method.DeclaringType!, subject), function, values),
            _ => Expression.New((ConstructorInfo)method, values),
        };
        var result = call.Type == typeof(void) ? Expression.Block(call, Expression.Constant(null)) : call;
        return Expression.Lambda<Func<object?, object?[], object?>>(As(typeof(object), result), subject, args).Compile();
    }

    private static Expression As(Type type, Expression value) =>
        Expression.Convert(type.IsByRefLike ? As(type.GenericTypeArguments[0].MakeArrayType(), value) : value, type);
}
