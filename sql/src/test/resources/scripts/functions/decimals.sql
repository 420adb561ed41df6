CREATE TEMP VIEW m AS SELECT CAST(a AS DECIMAL(12, 2)) a, CAST(b AS DECIMAL(18, 6)) b, CAST(w AS DECIMAL(38, 18)) w, CAST(z AS DECIMAL(38, 0)) z, CAST(h AS DECIMAL(19, 0)) h FROM VALUES ('1.25', '3', '1.5', '7', '9223372036854775807'), ('-9999999999.99', '-999999999999.999999', '-12345678901234567890.123456789012345678', '-99999999999999999999999999999999999999', '-9223372036854775808'), (NULL, '1', NULL, NULL, NULL), ('0.05', '0.000007', '0.000000000000000001', '18446744073709551616', '5'), ('0', '0', '0', '0', '0') AS m(a, b, w, z, h)

each FROM m
a + a ==> decimal(13,2) `(a + a)`: 2.50 | -19999999999.98 | NULL | 0.10 | 0.00
a + b ==> decimal(19,6) `(a + b)`: 4.250000 | -1009999999999.989999 | NULL | 0.050007 | 0.000000
a - b ==> decimal(19,6) `(a - b)`: -1.750000 | 990000000000.009999 | NULL | 0.049993 | 0.000000
1 - a ==> decimal(13,2) `(1 - a)`: -0.25 | 10000000000.99 | NULL | 0.95 | 1.00
a + 1000000L ==> decimal(13,2) `(a + 1000000)`: 1000001.25 | -9998999999.99 | NULL | 1000000.05 | 1000000.00
a + 1Y ==> decimal(13,2) `(a + 1)`: 2.25 | -9999999998.99 | NULL | 1.05 | 1.00
b + b ==> decimal(19,6) `(b + b)`: 6.000000 | -1999999999999.999998 | 2.000000 | 0.000014 | 0.000000
h + h ==> decimal(20,0) `(h + h)`: 18446744073709551614 | -18446744073709551616 | NULL | 10 | 0
h - 1 ==> decimal(20,0) `(h - 1)`: 9223372036854775806 | -9223372036854775809 | NULL | 4 | -1
0 - h ==> decimal(20,0) `(0 - h)`: -9223372036854775807 | 9223372036854775808 | NULL | -5 | 0
w + w ==> decimal(38,17) `(w + w)`: 3.00000000000000000 | -24691357802469135780.24691357802469136 | NULL | 0.00000000000000000 | 0.00000000000000000
w - a ==> decimal(38,17) `(w - a)`: 0.25000000000000000 | -12345678891234567890.13345678901234568 | NULL | -0.05000000000000000 | 0.00000000000000000
z + 1 ==> decimal(38,0) `(z + 1)`: 8 | -99999999999999999999999999999999999998 | NULL | 18446744073709551617 | 1
z - 1 ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,0) `(z - 1)`: 6 | NULL | NULL | 18446744073709551615 | -1
z + z ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,0) `(z + z)`: 14 | NULL | NULL | 36893488147419103232 | 0
z - h ==> decimal(38,0) `(z - h)`: -9223372036854775800 | -99999999999999999990776627963145224191 | NULL | 18446744073709551611 | 0
z + a ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,2) `(z + a)`: 8.25 | NULL | NULL | 18446744073709551616.05 | 0.00
a * a ==> decimal(25,4) `(a * a)`: 1.5625 | 99999999999800000000.0001 | NULL | 0.0025 | 0.0000
a * b ==> decimal(31,8) `(a * b)`: 3.75000000 | 9999999999989999990000.00000001 | NULL | 0.00000035 | 0.00000000
b * b ==> decimal(37,12) `(b * b)`: 9.000000000000 | 999999999999999998000000.000000000001 | 1.000000000000 | 0.000000000049 | 0.000000000000
h * h ==> decimal(38,0) `(h * h)`: 85070591730234615847396907784232501249 | 85070591730234615865843651857942052864 | NULL | 25 | 0
a * (1 - a) * (1 + a) ==> decimal(38,6) `((a * (1 - a)) * (1 + a))`: -0.703125 | 999999999996999999990003000000.009999 | NULL | 0.049875 | 0.000000
w * w ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,6) `(w * w)`: 2.250000 | NULL | NULL | 0.000000 | 0.000000
w * a ==> decimal(38,7) `(w * a)`: 1.8750000 | 123456789012222222112222222211.2222222 | NULL | 0.0000000 | 0.0000000
z * 2 ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,0) `(z * 2)`: 14 | NULL | NULL | 36893488147419103232 | 0
b * b * b ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,6) `((b * b) * b)`: 27.000000 | NULL | 1.000000 | 0.000000 | 0.000000
a * 0.5D ==> double `(a * 0.5)`: 0.625 | -4.99999999999E9 | NULL | 0.025 | 0.0
a * CAST(2 AS INT) ==> decimal(23,2) `(a * CAST(2 AS INT))`: 2.50 | -19999999999.98 | NULL | 0.10 | 0.00
a / 3 ==> decimal(16,6) `(a / 3)`: 0.416667 | -3333333333.330000 | NULL | 0.016667 | 0.000000
a / 7.0 ==> decimal(17,6) `(a / 7.0)`: 0.178571 | -1428571428.570000 | NULL | 0.007143 | 0.000000
b / 0.000007 ==> decimal(31,13) `(b / 0.000007)`: 428571.4285714285714 | -142857142857142857.0000000000000 | 142857.1428571428571 | 1.0000000000000 | 0.0000000000000
try_divide(a, b) ==> decimal(37,21): 0.416666666666666666667 | 0.009999999999990000010 | NULL | 7142.857142857142857142857 | NULL
try_divide(b, a) ==> decimal(33,19): 2.4000000000000000000 | 100.0000000000999999000 | NULL | 0.0001400000000000000 | NULL
try_divide(h, a) ==> decimal(34,13): 7378697629483820645.6000000000000 | 922337203.6863999180037 | NULL | 100.0000000000000 | NULL
try_divide(1, h) ==> decimal(21,20): 0.00000000000000000011 | -0.00000000000000000011 | NULL | 0.20000000000000000000 | NULL
try_divide(w, w) ==> decimal(38,6): 1.000000 | 1.000000 | NULL | 1.000000 | NULL
try_divide(z, b) ==> decimal(38,6): 2.333333 | 100000000000000000100000000.000000 | NULL | 2635249153387078802285714.285714 | NULL
a / b ==> error DIVIDE_BY_ZERO ~~ decimal(37,21) `(a / b)`: 0.416666666666666666667 | 0.009999999999990000010 | NULL | 7142.857142857142857142857 | NULL
h / 3 ==> decimal(25,6) `(h / 3)`: 3074457345618258602.333333 | -3074457345618258602.666667 | NULL | 1.666667 | 0.000000
z / 0.1 ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(38,6) `(z / 0.1)`: 70.000000 | NULL | NULL | 184467440737095516160.000000 | 0.000000
a div 0.3 ==> bigint `(a div 0.3)`: 4 | -33333333333 | NULL | 0 | 0
a % 0.3 ==> decimal(2,2) `(a % 0.3)`: 0.05 | -0.09 | NULL | 0.05 | 0.00
z % 10 ==> decimal(2,0) `(z % 10)`: 7 | -9 | NULL | 6 | 0
b % a ==> error REMAINDER_BY_ZERO ~~ decimal(16,6) `(b % a)`: 0.500000 | -0.999999 | NULL | 0.000007 | NULL
pmod(a, 7) ==> decimal(3,2): 1.25 | 3.01 | NULL | 0.05 | 0.00
pmod(w, 7) ==> decimal(19,18): 1.500000000000000000 | 5.876543210987654322 | NULL | 0.000000000000000001 | 0.000000000000000000
-a ==> decimal(12,2) `(- a)`: -1.25 | 9999999999.99 | NULL | -0.05 | 0.00
-h ==> decimal(19,0) `(- h)`: -9223372036854775807 | 9223372036854775808 | NULL | -5 | 0
abs(h) ==> decimal(19,0): 9223372036854775807 | 9223372036854775808 | NULL | 5 | 0
try_add(z, z) ==> decimal(38,0): 14 | NULL | NULL | 36893488147419103232 | 0
try_multiply(z, z) ==> decimal(38,0): 49 | NULL | NULL | NULL | 0
a = 1.250 ==> boolean `(a = 1.250)`: true | false | NULL | false | false
a < b ==> boolean `(a < b)`: true | false | NULL | false | false
a > 1 ==> boolean `(a > 1)`: true | false | NULL | false | false
w > z ==> boolean `(w > z)`: false | true | NULL | false | false
z = 7.0 ==> boolean `(z = 7.0)`: true | false | NULL | false | false
h >= 5 ==> boolean `(h >= 5)`: true | false | NULL | true | false
a = '1.25' ==> boolean `(a = 1.25)`: true | false | NULL | false | false
a IN (1.25, 0) ==> boolean `(a IN (1.25, 0))`: true | false | NULL | false | true
a BETWEEN 0.06 - 0.01 AND 2 ==> boolean `between(a, (0.06 - 0.01), 2)`: true | false | NULL | true | false
coalesce(a, b) ==> decimal(18,6): 1.250000 | -9999999999.990000 | 1.000000 | 0.050000 | 0.000000
coalesce(w, z) ==> decimal(38,0): 2 | -12345678901234567890 | NULL | 0 | 0
coalesce(a, 1) ==> decimal(12,2) not null: 1.25 | -9999999999.99 | 1.00 | 0.05 | 0.00
greatest(a, b) ==> decimal(18,6): 3.000000 | -9999999999.990000 | 1.000000 | 0.050000 | 0.000000
round(a) ==> decimal(11,0) `round(a, 0)`: 1 | -10000000000 | NULL | 0 | 0
round(a, 1) ==> decimal(12,1): 1.3 | -10000000000.0 | NULL | 0.1 | 0.0
round(a, 5) ==> decimal(13,2): 1.25 | -9999999999.99 | NULL | 0.05 | 0.00
round(a, -1) ==> decimal(11,0): 0 | -10000000000 | NULL | 0 | 0
bround(a, 1) ==> decimal(12,1): 1.2 | -10000000000.0 | NULL | 0.0 | 0.0
round(w, 3) ==> decimal(24,3): 1.500 | -12345678901234567890.123 | NULL | 0.000 | 0.000
round(h, -1) ==> decimal(20,0): 9223372036854775810 | -9223372036854775810 | NULL | 10 | 0
ceil(a) ==> decimal(11,0) `CEIL(a)`: 2 | -9999999999 | NULL | 1 | 0
floor(a) ==> decimal(11,0) `FLOOR(a)`: 1 | -10000000000 | NULL | 0 | 0
ceil(w) ==> decimal(21,0) `CEIL(w)`: 2 | -12345678901234567890 | NULL | 1 | 0
floor(b, 2) ==> decimal(15,2): 3.00 | -1000000000000.00 | 1.00 | 0.00 | 0.00
ceil(a, -2) ==> decimal(11,0): 100 | -9999999900 | NULL | 100 | 0
sign(a) ==> double: 1.0 | -1.0 | NULL | 1.0 | 0.0
cast(a AS DECIMAL(11, 1)) AS x ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(11,1): 1.3 | NULL | NULL | 0.1 | 0.0
cast(a AS DECIMAL(20, 10)) AS x ==> decimal(20,10): 1.2500000000 | -9999999999.9900000000 | NULL | 0.0500000000 | 0.0000000000
cast(b AS DECIMAL(38, 20)) AS x ==> decimal(38,20): 3.00000000000000000000 | -999999999999.99999900000000000000 | 1.00000000000000000000 | 0.00000700000000000000 | 0.00000000000000000000
cast(w AS DECIMAL(22, 2)) AS x ==> decimal(22,2): 1.50 | -12345678901234567890.12 | NULL | 0.00 | 0.00
cast(h AS DECIMAL(18, 0)) AS x ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(18,0): NULL | NULL | NULL | 5 | 0
cast(z AS BIGINT) AS x ==> error CAST_OVERFLOW ~~ bigint: 7 | -687399551400673279 | NULL | 0 | 0
cast(h AS BIGINT) AS x ==> bigint: 9223372036854775807 | -9223372036854775808 | NULL | 5 | 0
cast(a AS INT) AS x ==> error CAST_OVERFLOW ~~ int: 1 | -1410065407 | NULL | 0 | 0
cast(b AS DOUBLE) AS x ==> double: 3.0 | -1.0E12 | 1.0 | 7.0E-6 | 0.0
cast(w AS FLOAT) AS x ==> float: 1.5 | -1.2345679E19 | NULL | 1.0E-18 | 0.0
cast(w AS STRING) AS x ==> string: '1.500000000000000000' | '-12345678901234567890.123456789012345678' | NULL | '0.000000000000000001' | '0.000000000000000000' ~~ '1.500000000000000000' | '-12345678901234567890.123456789012345678' | NULL | '1E-18' | '0E-18'
cast(a AS BOOLEAN) AS x ==> boolean: true | true | NULL | true | false
try_cast(z AS INT) AS x ==> int: 7 | NULL | NULL | NULL | 0

each
1.0 ==> decimal(2,1) not null: 1.0
0.001 ==> decimal(3,3) not null: 0.001
1e3 ==> double not null `1000.0`: 1000.0
1e3BD ==> decimal(4,0) not null `1000`: 1000
12345678901234567890 ==> decimal(20,0) not null: 12345678901234567890
-2147483648 ==> int not null: -2147483648
2147483648 ==> bigint not null: 2147483648
1. ==> decimal(1,0) not null `1`: 1
128Y ==> error INVALID_NUMERIC_LITERAL_RANGE
0.000000001 ==> decimal(9,9) not null `1E-9`: 0.000000001
pmod(-0.5, 100) ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(1,1): NULL
1.5F ==> float not null `1.5`: 1.5

# Unlike Spark, where div wraps around even under ANSI, negation keeps only 34 digits, and round fails even without ANSI.
each FROM m
z div 1 ==> error ARITHMETIC_OVERFLOW ~~ bigint `(z div 1)`: 7 | -687399551400673279 | NULL | 0 | 0
-z ==> decimal(38,0) `(- z)`: -7 | 99999999999999999999999999999999999999 | NULL | -18446744073709551616 | 0
abs(w) ==> decimal(38,18): 1.500000000000000000 | 12345678901234567890.123456789012345678 | NULL | 0.000000000000000001 | 0.000000000000000000
round(z, -1) ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITHOUT_SUGGESTION ~~ decimal(38,0): 10 | NULL | NULL | 18446744073709551620 | 0
