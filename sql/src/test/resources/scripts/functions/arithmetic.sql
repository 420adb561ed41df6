CREATE TEMP VIEW n AS VALUES (7Y, 7S, 7, 7L, 1.5F, 2.5D), (-128Y, -32768S, -2147483648, -9223372036854775808L, -0.0F, double('nan')), (NULL, NULL, NULL, NULL, NULL, NULL), (127Y, 32767S, 2147483647, 9223372036854775807L, 3e38F, 1e308), (0Y, 0S, 0, 0L, 0F, 0D) AS n(b, s, i, l, f, d)

each FROM n
b + b ==> error BINARY_ARITHMETIC_OVERFLOW ~~ tinyint `(b + b)`: 14 | 0 | NULL | -2 | 0
s + s ==> error BINARY_ARITHMETIC_OVERFLOW ~~ smallint `(s + s)`: 14 | 0 | NULL | -2 | 0
i + i ==> error ARITHMETIC_OVERFLOW ~~ int `(i + i)`: 14 | 0 | NULL | -2 | 0
l + l ==> error ARITHMETIC_OVERFLOW ~~ bigint `(l + l)`: 14 | 0 | NULL | -2 | 0
f + f ==> float `(f + f)`: 3.0 | -0.0 | NULL | Infinity | 0.0
d + d ==> double `(d + d)`: 5.0 | NaN | NULL | Infinity | 0.0
b - 1Y ==> error BINARY_ARITHMETIC_OVERFLOW ~~ tinyint `(b - 1)`: 6 | 127 | NULL | 126 | -1
i - 1 ==> error ARITHMETIC_OVERFLOW ~~ int `(i - 1)`: 6 | 2147483647 | NULL | 2147483646 | -1
l - 1 ==> error ARITHMETIC_OVERFLOW ~~ bigint `(l - 1)`: 6 | 9223372036854775807 | NULL | 9223372036854775806 | -1
b * b ==> error BINARY_ARITHMETIC_OVERFLOW ~~ tinyint `(b * b)`: 49 | 0 | NULL | 1 | 0
i * i ==> error ARITHMETIC_OVERFLOW ~~ int `(i * i)`: 49 | 0 | NULL | 1 | 0
l * l ==> error ARITHMETIC_OVERFLOW ~~ bigint `(l * l)`: 49 | 0 | NULL | 1 | 0
f * f ==> float `(f * f)`: 2.25 | 0.0 | NULL | Infinity | 0.0
i * 1L ==> bigint `(i * 1)`: 7 | -2147483648 | NULL | 2147483647 | 0
b + s ==> error BINARY_ARITHMETIC_OVERFLOW ~~ smallint `(b + s)`: 14 | 32640 | NULL | -32642 | 0
i + f ==> double `(i + f)`: 8.5 | -2.147483648E9 | NULL | 3.0000000055E38 | 0.0 ~~ float `(i + f)`: 8.5 | -2.14748365E9 | NULL | 3.0E38 | 0.0
l + d ==> double `(l + d)`: 9.5 | NaN | NULL | 1.0E308 | 0.0
i / 2 ==> double `(i / 2)`: 3.5 | -1.073741824E9 | NULL | 1.0737418235E9 | 0.0
i / i ==> error DIVIDE_BY_ZERO ~~ double `(i / i)`: 1.0 | 1.0 | NULL | 1.0 | NULL
f / f ==> error DIVIDE_BY_ZERO ~~ double `(f / f)`: 1.0 | NULL | NULL | 1.0 | NULL
d / d ==> error DIVIDE_BY_ZERO ~~ double `(d / d)`: 1.0 | NaN | NULL | 1.0 | NULL
i div 2 ==> bigint `(i div 2)`: 3 | -1073741824 | NULL | 1073741823 | 0
i div -1 ==> bigint `(i div -1)`: -7 | 2147483648 | NULL | -2147483647 | 0
l div -1 ==> error ARITHMETIC_OVERFLOW ~~ bigint `(l div -1)`: -7 | -9223372036854775808 | NULL | -9223372036854775807 | 0
l div l ==> error DIVIDE_BY_ZERO ~~ bigint `(l div l)`: 1 | 1 | NULL | 1 | NULL
i % 3 ==> int `(i % 3)`: 1 | -2 | NULL | 1 | 0
i % i ==> error REMAINDER_BY_ZERO ~~ int `(i % i)`: 0 | 0 | NULL | 0 | NULL
l % -1 ==> bigint `(l % -1)`: 0 | 0 | NULL | 0 | 0
d % 2 ==> double `(d % 2)`: 0.5 | NaN | NULL | 0.0 | 0.0
f % f ==> error REMAINDER_BY_ZERO ~~ float `(f % f)`: 0.0 | NULL | NULL | 0.0 | NULL
pmod(i, 3) ==> int: 1 | 1 | NULL | 1 | 0
pmod(i, -3) ==> int: 1 | -2 | NULL | 1 | 0
pmod(b, 5Y) ==> tinyint `pmod(b, 5)`: 2 | 2 | NULL | 2 | 0
pmod(d, 2) ==> double: 0.5 | NaN | NULL | 0.0 | 0.0
mod(i, 5) ==> int: 2 | -3 | NULL | 2 | 0
pmod(i, i) ==> error REMAINDER_BY_ZERO ~~ int: 0 | 0 | NULL | 0 | NULL
-b ==> error ARITHMETIC_OVERFLOW ~~ tinyint `(- b)`: -7 | -128 | NULL | -127 | 0
-i ==> error ARITHMETIC_OVERFLOW ~~ int `(- i)`: -7 | -2147483648 | NULL | -2147483647 | 0
-l ==> error ARITHMETIC_OVERFLOW ~~ bigint `(- l)`: -7 | -9223372036854775808 | NULL | -9223372036854775807 | 0
-f ==> float `(- f)`: -1.5 | 0.0 | NULL | -3.0E38 | -0.0
+i ==> int `(+ i)`: 7 | -2147483648 | NULL | 2147483647 | 0
abs(b) ==> error ARITHMETIC_OVERFLOW ~~ tinyint: 7 | -128 | NULL | 127 | 0
abs(i) ==> error ARITHMETIC_OVERFLOW ~~ int: 7 | -2147483648 | NULL | 2147483647 | 0
abs(l) ==> error ARITHMETIC_OVERFLOW ~~ bigint: 7 | -9223372036854775808 | NULL | 9223372036854775807 | 0
abs(f) ==> float: 1.5 | 0.0 | NULL | 3.0E38 | 0.0
negative(d) AS x ==> double: -2.5 | NaN | NULL | -1.0E308 | -0.0
positive(d) ==> double `(+ d)`: 2.5 | NaN | NULL | 1.0E308 | 0.0
try_add(b, b) ==> tinyint: 14 | NULL | NULL | NULL | 0
try_add(i, 1) ==> int: 8 | -2147483647 | NULL | NULL | 1
try_subtract(l, 1) ==> bigint: 6 | NULL | NULL | 9223372036854775806 | -1
try_multiply(l, 2) ==> bigint: 14 | NULL | NULL | NULL | 0
try_multiply(s, s) ==> smallint: 49 | NULL | NULL | NULL | 0
try_divide(i, i) ==> double: 1.0 | 1.0 | NULL | 1.0 | NULL
try_mod(i, i) ==> int: 0 | 0 | NULL | 0 | NULL
i & 6 ==> int `(i & 6)`: 6 | 0 | NULL | 6 | 0
i | b ==> int `(i | b)`: 7 | -128 | NULL | 2147483647 | 0
l ^ 1 ==> bigint `(l ^ 1)`: 6 | -9223372036854775807 | NULL | 9223372036854775806 | 1
~b ==> tinyint: -8 | 127 | NULL | -128 | -1
shiftleft(i, 1) ==> int: 14 | 0 | NULL | -2 | 0
shiftright(l, 65) ==> bigint: 3 | -4611686018427387904 | NULL | 4611686018427387903 | 0
shiftrightunsigned(i, 1) ==> int: 3 | 1073741824 | NULL | 1073741823 | 0
i << 2 ==> int `(i << 2)`: 28 | 0 | NULL | -4 | 0
i >> 2 ==> int `(i >> 2)`: 1 | -536870912 | NULL | 536870911 | 0
l >>> 2 ==> bigint `(l >>> 2)`: 1 | 2305843009213693952 | NULL | 2305843009213693951 | 0
bit_count(i) ==> int: 3 | 33 | NULL | 31 | 0
bit_count(b) ==> int: 3 | 57 | NULL | 7 | 0
bit_get(i, 1) ==> tinyint: 1 | 0 | NULL | 1 | 0
getbit(b, 8) ==> error INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE

each
'1' + 2 ==> bigint `(1 + 2)`: 3 ~~ double `(1 + 2)`: 3.0
'1.5' + 2 ==> error CAST_INVALID_INPUT ~~ double `(1.5 + 2)`: 3.5
'1' + '2' ==> error DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE ~~ double `(1 + 2)`: 3.0
'1' / '2' ==> error DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE ~~ double `(1 / 2)`: 0.5
'3' / 2 ==> double `(3 / 2)`: 1.5
'7' div 2 ==> bigint `(7 div 2)`: 3 ~~ error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
'1' + 2.5 ==> double `(1 + 2.5)`: 3.5
'a' * 2 ==> error CAST_INVALID_INPUT ~~ double `(a * 2)`: NULL
-'1' ==> double `(- 1)`: -1.0
abs('-1') ==> double: 1.0
NULL + NULL ==> double `(NULL + NULL)`: NULL
NULL + 1 ==> int `(NULL + 1)`: NULL
NULL / 2 ==> double `(NULL / 2)`: NULL
NULL * 1.5 ==> decimal(5,2) `(NULL * 1.5)`: NULL
-NULL ==> double `(- NULL)`: NULL
true + 1 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
true + true ==> error DATATYPE_MISMATCH.BINARY_OP_WRONG_TYPE
1.5D div 2 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
array(1) + 1 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
try_add('a', 1) ==> bigint: NULL ~~ double: NULL
1 & 1.5 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
1 + ==> error PARSE_SYNTAX_ERROR
NULL div NULL ==> bigint `(NULL div NULL)`: NULL
pmod(-7, -3) ==> int: -1
1.5F + 1.5 ==> double not null `(1.5 + 1.5)`: 3.0
