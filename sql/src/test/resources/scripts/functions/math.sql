CREATE TEMP VIEW d AS VALUES (2.5D, 25), (-0.125D, -15), (0D, 0), (NULL, NULL), (1234.565D, 2147483647), (double('nan'), 5) AS d(d, i)

each FROM d
round(d) ==> double `round(d, 0)`: 3.0 | 0.0 | 0.0 | NULL | 1235.0 | NaN
round(d, 2) ==> double: 2.5 | -0.13 | 0.0 | NULL | 1234.57 | NaN
bround(d) ==> double `bround(d, 0)`: 2.0 | 0.0 | 0.0 | NULL | 1235.0 | NaN
bround(d, 2) ==> double: 2.5 | -0.12 | 0.0 | NULL | 1234.56 | NaN
round(d, -2) ==> double: 0.0 | 0.0 | 0.0 | NULL | 1200.0 | NaN
round(float(d), 1) ==> float `round(d, 1)`: 2.5 | -0.1 | 0.0 | NULL | 1234.6 | NaN
round(i, -1) ==> error ARITHMETIC_OVERFLOW ~~ int: 30 | -20 | 0 | NULL | -2147483646 | 10
bround(i, -1) ==> error ARITHMETIC_OVERFLOW ~~ int: 20 | -20 | 0 | NULL | -2147483646 | 0
round(i, 1) ==> int: 25 | -15 | 0 | NULL | 2147483647 | 5
round(d, i) ==> error DATATYPE_MISMATCH.NON_FOLDABLE_INPUT
round(d, NULL) ==> double: NULL | NULL | NULL | NULL | NULL | NULL
ceil(d) ==> bigint `CEIL(d)`: 3 | 0 | 0 | NULL | 1235 | 0
ceiling(i) ==> bigint: 25 | -15 | 0 | NULL | 2147483647 | 5
floor(d) ==> bigint `FLOOR(d)`: 2 | -1 | 0 | NULL | 1234 | 0
floor(i, -1) ==> decimal(11,0): 20 | -20 | 0 | NULL | 2147483640 | 0
rint(d) ==> double: 2.0 | -0.0 | 0.0 | NULL | 1235.0 | NaN
sign(d) ==> double: 1.0 | -1.0 | 0.0 | NULL | 1.0 | NaN
signum(i) ==> double `SIGNUM(i)`: 1.0 | -1.0 | 0.0 | NULL | 1.0 | 1.0
sqrt(d) ==> double `SQRT(d)`: 1.58113883008 | NaN | 0.0 | NULL | 35.136377161 | NaN
cbrt(d) ==> double `CBRT(d)`: 1.3572088083 | -0.5 | 0.0 | NULL | 10.7276514256 | NaN
exp(d) ==> double `EXP(d)`: 12.1824939607 | 0.882496902585 | 1.0 | NULL | Infinity | NaN
expm1(d) ==> double `EXPM1(d)`: 11.1824939607 | -0.117503097415 | 0.0 | NULL | Infinity | NaN
ln(d) ==> double: 0.916290731874 | NULL | NULL | NULL | 7.1184739603 | NaN
log(d) ==> double `LOG(E(), d)`: 0.916290731874 | NULL | NULL | NULL | 7.1184739603 | NaN
log(2, d) ==> double `LOG(2, d)`: 1.32192809489 | NULL | NULL | NULL | 10.2697870812 | NaN
log10(d) ==> double `LOG10(d)`: 0.397940008672 | NULL | NULL | NULL | 3.09151396053 | NaN
log2(d) ==> double `LOG2(d)`: 1.32192809489 | NULL | NULL | NULL | 10.2697870812 | NaN
log1p(d) ==> double `LOG1P(d)`: 1.2527629685 | -0.133531392625 | 0.0 | NULL | 7.11928363432 | NaN
pow(d, 2) ==> double: 6.25 | 0.015625 | 0.0 | NULL | 1524150.73923 | NaN
power(2, d) ==> double `POWER(2, d)`: 5.65685424949 | 0.917004043205 | 1.0 | NULL | Infinity | NaN
hypot(d, i) ==> double `HYPOT(d, i)`: 25.1246890528 | 15.0005208243 | 0.0 | NULL | 2.147483647E9 | NaN
sin(d) ==> double `SIN(d)`: 0.598472144104 | -0.124674733385 | 0.0 | NULL | 0.0808246017375 | NaN
cos(d) ==> double `COS(d)`: -0.801143615547 | 0.992197667229 | 1.0 | NULL | -0.996728339997 | NaN
tan(d) ==> double `TAN(d)`: -0.747022297239 | -0.125655136575 | 0.0 | NULL | -0.081089900321 | NaN
cot(d) ==> double `COT(d)`: -1.3386481283 | -7.95828986587 | Infinity | NULL | -12.3319919748 | NaN
sec(d) ==> double `SEC(d)`: -1.24821565147 | 1.00786368788 | 1.0 | NULL | -1.0032823989 | NaN
csc(d) ==> double `CSC(d)`: 1.67092154556 | -8.02087137343 | Infinity | NULL | 12.3724704917 | NaN
asin(d) ==> double `ASIN(d)`: NaN | -0.125327831168 | 0.0 | NULL | NaN | NaN
acos(d) ==> double `ACOS(d)`: NaN | 1.69612415796 | 1.57079632679 | NULL | NaN | NaN
atan(d) ==> double `ATAN(d)`: 1.19028994968 | -0.124354994547 | 0.0 | NULL | 1.56998632507 | NaN
atan2(d, i) ==> double `ATAN2(d, i)`: 0.0996686524912 | -3.13325951315 | 0.0 | NULL | 5.74889127433E-7 | NaN
sinh(d) ==> double `SINH(d)`: 6.05020448104 | -0.125325775241 | 0.0 | NULL | Infinity | NaN
cosh(d) ==> double `COSH(d)`: 6.13228947966 | 1.00782267783 | 1.0 | NULL | Infinity | NaN
tanh(d) ==> double `TANH(d)`: 0.986614298151 | -0.124353001772 | 0.0 | NULL | 1.0 | NaN
asinh(d) ==> double `ASINH(d)`: 1.64723114637 | -0.124676746921 | 0.0 | NULL | 7.81162130488 | NaN
acosh(d) ==> double `ACOSH(d)`: 1.56679923697 | NaN | NaN | NULL | 7.81162097683 | NaN
atanh(d) ==> double `ATANH(d)`: NaN | -0.12565721414 | 0.0 | NULL | NaN | NaN
degrees(d) ==> double `DEGREES(d)`: 143.239448783 | -7.16197243914 | 0.0 | NULL | 70735.3640346 | NaN
radians(d) ==> double `RADIANS(d)`: 0.0436332312999 | -0.00218166156499 | 0.0 | NULL | 21.5472240799 | NaN
factorial(i) ==> bigint: NULL | NULL | 1 | NULL | NULL | 120
bin(i) ==> string: '11001' | '1111111111111111111111111111111111111111111111111111111111110001' | '0' | NULL | '1111111111111111111111111111111' | '101'
width_bucket(d, 0, 10, 5) ==> bigint: 2 | 0 | 1 | NULL | 6 | NULL
width_bucket(d, 10, 0, 5) ==> bigint: 4 | 6 | 6 | NULL | 0 | NULL

each
pi() ==> double not null `PI()`: 3.14159265359
e() ==> double not null `E()`: 2.71828182846
round('1.55', 1) ==> double: 1.6
round(1.005D, 2) ==> double `round(1.005, 2)`: 1.01
round(0.285D, 2) ==> double `round(0.285, 2)`: 0.29
round(1e300, 2) ==> double `round(1.0E300, 2)`: 1.0E300
round(125Y, -1) ==> error ARITHMETIC_OVERFLOW ~~ tinyint `round(125, -1)`: -126
ceil(1e30) ==> error ARITHMETIC_OVERFLOW ~~ bigint `CEIL(1.0E30)`: 9223372036854775807
ceil(1.25D, 1) ==> decimal(17,1) `ceil(1.25, 1)`: 1.3
sqrt('4') ==> double `SQRT(4)`: 2.0
sqrt(true) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
conv('ff', 16, 2) ==> string: '11111111'
conv('-10', 10, 16) ==> string: 'FFFFFFFFFFFFFFF6'
conv('-10', 10, -16) ==> string: '-A'
conv('12z', 10, 36) ==> string: 'C'
conv('1', 1, 10) ==> string: NULL
conv('fffffffffffffffff', 16, 10) ==> error ARITHMETIC_OVERFLOW ~~ string: '18446744073709551615'
conv('', 10, 2) ==> string: NULL
width_bucket(1, 0, 10, 0) ==> bigint: NULL

SELECT id, rand(42) AS r, randn(7) AS g, monotonically_increasing_id() AS m, spark_partition_id() AS p FROM range(0, 6, 1, 2)
----
id bigint | r double | g double | m bigint | p int
0 | 0.619189370225 | -1.77375555611 | 0 | 0
1 | 0.509601884245 | -0.32537852999 | 1 | 0
2 | 0.832525938887 | 1.16375713259 | 2 | 0
3 | 0.801753242786 | -0.121085923389 | 8589934592 | 1
4 | 0.656555294999 | 1.73466624889 | 8589934593 | 1
5 | 0.251559578259 | -1.57589740956 | 8589934594 | 1

SELECT count(DISTINCT u) AS ids, min(length(u)) AS size, count(DISTINCT r) AS numbers FROM (SELECT uuid() u, rand() r FROM range(0, 100, 1, 4))
----
ids bigint | size int | numbers bigint
100 | 36 | 100

each FROM VALUES (4.9E-324, 7), (1.0000001D, -15), (-1E300, NULL) AS t(d, n)
asinh(d) AS x ==> double: 4.9E-324 | 0.88137365773 | -691.468675079
acosh(d) AS x ==> double: NaN | 4.47213591904E-4 | NaN
floor(n, 0) AS x ==> decimal(11,0): 7 | -15 | NULL
ceil(decimal(n)) AS x ==> decimal(10,0): 7 | -15 | NULL
sign(make_dt_interval(n)) AS x ==> double: 1.0 | -1.0 | NULL
width_bucket(make_ym_interval(n), INTERVAL '0' YEAR, INTERVAL '10' YEAR, 5) AS x ==> bigint: 4 | 0 | NULL

each FROM range(0, 3, 1, 1)
uniform(10, 20, 3) AS x ==> int not null: 12 | 16 | 19
uniform(-1.5D, 2, 3) AS x ==> double not null: -0.599164977291 | 0.844609999829 | 1.79582791947
randstr(4, 3) AS x ==> string not null: 'nurJ' | 'IpH4' | 'cmmM'
uuid(7) AS x ==> string not null: 'cee40aac-b68a-440d-b75a-41718652cb36' | '50fe06d6-e030-43ea-9ff6-ff3a773b207a' | '9bf20e3c-97d1-45bc-8959-2e07ee8cb0f7'
shuffle(array(1, 2, 3, 4, 5), 7) AS x ==> array<int> not null: [1, 2, 5, 3, 4] | [1, 5, 4, 2, 3] | [5, 2, 1, 3, 4]
