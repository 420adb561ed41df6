CREATE TEMP VIEW g AS VALUES ('a', 1, 2.5D, 1.25, 'x'), ('a', 4, 1D, 2.50, 'y'), ('a', 4, 7D, NULL, NULL), ('a', NULL, 3D, 0.05, 'w'), ('a', 10, NULL, 9.99, 'x'), ('b', 7, 7D, 7.00, 'z'), ('c', NULL, NULL, NULL, NULL) AS g(k, i, d, m, s)

each FROM g GROUP BY k ORDER BY k
count(i, d) ==> bigint not null: 3 | 1 | 0
count_if(i > 1) ==> bigint not null `count_if((i > 1))`: 3 | 1 | 0
sum(i) ==> bigint: 19 | 7 | NULL
sum(m) ==> decimal(13,2): 13.79 | 7.00 | NULL
sum(string(i)) AS x ==> double: 19.0 | 7.0 | NULL
avg(i) ==> double: 4.75 | 7.0 | NULL
mean(m) ==> decimal(7,6): 3.447500 | 7.000000 | NULL
sum(INTERVAL 1 HOUR * i) AS x ==> interval day to second: PT19H | PT7H | NULL
sum(i > 1) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
min(s) ==> string: 'w' | 'z' | NULL
max(array(i)) ==> array<int>: [10] | [7] | [NULL]
bool_and(i > 1) ==> boolean `bool_and((i > 1))`: false | true | NULL
bool_or(i > 7) ==> boolean `bool_or((i > 7))`: true | false | NULL
every(i > 0) ==> boolean `every((i > 0))`: true | true | NULL
any(i > 7) ==> boolean `any((i > 7))`: true | false | NULL
some(i > 7) ==> boolean `some((i > 7))`: true | false | NULL
first(k) ==> string: 'a' | 'b' | 'c'
last(k, true) ==> string `last(k)`: 'a' | 'b' | 'c'
any_value(k) ==> string: 'a' | 'b' | 'c'
first_value(k) ==> string: 'a' | 'b' | 'c'
try_sum(i + 9223372036854775790) ==> bigint `try_sum((i + 9223372036854775790))`: NULL | 9223372036854775797 | NULL
try_avg(m) ==> decimal(7,6): 3.447500 | 7.000000 | NULL
max_by(s, d) ==> string: NULL | 'z' | NULL
min_by(s, m) ==> string: 'w' | 'z' | NULL
bit_and(i) ==> int: 0 | 7 | NULL
bit_or(i) ==> int: 15 | 7 | NULL
bit_xor(i) ==> int: 11 | 7 | NULL
stddev(i) ==> double: 3.77491721764 | NULL | NULL
std(m) ==> double: 4.47489571573 | NULL | NULL
stddev_samp(d) ==> double: 2.56173769149 | NULL | NULL
stddev_pop(d) ==> double: 2.21852991866 | 0.0 | NULL
variance(i) ==> double: 14.25 | NULL | NULL
var_samp(d) ==> double: 6.5625 | NULL | NULL
var_pop(m) ==> double: 15.01851875 | 0.0 | NULL
skewness(d) ==> double: 0.767346402706 | NULL | NULL
kurtosis(d) ==> double: -0.883386243386 | NULL | NULL
covar_pop(i, d) ==> double: 1.0 | 0.0 | NULL
covar_samp(i, d) ==> double: 1.5 | NULL | NULL
corr(i, d) ==> double: 0.277350098113 | NULL | NULL
regr_count(i, d) ==> bigint not null: 3 | 1 | 0
regr_avgx(i, d) ==> double: 3.5 | 7.0 | NULL
regr_avgy(i, d) ==> double: 3.0 | 7.0 | NULL
regr_sxx(i, d) ==> double: 19.5 | 0.0 | NULL
regr_syy(i, d) ==> double: 6.0 | 0.0 | NULL
regr_sxy(i, d) ==> double: 3.0 | 0.0 | NULL
regr_slope(i, d) ==> double: 0.153846153846 | NULL | NULL
regr_intercept(i, d) ==> double: 2.46153846154 | NULL | NULL
regr_r2(i, d) ==> double: 0.0769230769231 | NULL | NULL
sort_array(collect_list(i)) ==> array<int> not null `sort_array(collect_list(i), true)`: [1, 4, 4, 10] | [7] | []
sort_array(array_agg(s)) ==> array<string> not null `sort_array(collect_list(s), true)`: ['w', 'x', 'x', 'y'] | ['z'] | []
sort_array(collect_set(i)) ==> array<int> not null `sort_array(collect_set(i), true)`: [1, 4, 10] | [7] | []
size(collect_set(struct(s))) AS x ==> int not null: 4 | 1 | 1
length(listagg(s, ', ')) ==> int: 10 | 1 | NULL
string_agg(k) ==> string `string_agg(k, NULL)`: 'aaaaa' | 'b' | 'c'
median(i) ==> double: 4.0 | 7.0 | NULL
median(m) ==> double: 1.875 | 7.0 | NULL
percentile(d, 0.3) ==> double `percentile(d, 0.3, 1)`: 2.35 | 7.0 | NULL
percentile(i, array(0, 0.5, 1)) ==> array<double> `percentile(i, array(0, 0.5, 1), 1)`: [1.0, 4.0, 10.0] | [7.0, 7.0, 7.0] | NULL
percentile(d, 0.5, 2) ==> double: 2.75 | 7.0 | NULL
percentile(d, 2) ==> error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE
percentile_approx(i, 0.5) ==> int `percentile_approx(i, 0.5, 10000)`: 4 | 7 | NULL
approx_percentile(m, array(0.25, 0.75), 100) ==> array<decimal(3,2)>: [0.05, 2.50] | [7.00, 7.00] | NULL
mode(s) ==> string: 'x' | 'z' | NULL
mode(d, true) AS x ==> double: 1.0 | 7.0 | NULL
approx_count_distinct(i) ==> bigint not null: 3 | 1 | 0
approx_count_distinct(s, 0.01) ==> bigint not null `approx_count_distinct(s)`: 3 | 1 | 0

each FROM range(0, 20000, 1, 4)
stddev(id) ==> double: 5773.64702766
corr(id, id % 7) ==> double `corr(id, (id % 7))`: 2.1648876134E-4
kurtosis(id % 100) ==> double `kurtosis((id % 100))`: -1.200240024
median(id) ==> double: 9999.5
size(collect_set(id % 1000)) ==> int not null `size(collect_set((id % 1000)))`: 1000
mode(id div 19000) ==> bigint `mode((id div 19000))`: 0
approx_count_distinct(id) ==> bigint not null: 19522
approx_count_distinct(id % 100) ==> bigint not null `approx_count_distinct((id % 100))`: 103
abs(percentile_approx(id, 0.9, 100) - 18000) <= 200 AS x ==> boolean: true

SELECT stddev(id), collect_list(id), approx_count_distinct(id), percentile_approx(id, 0.5), bit_or(id), max_by(id, id) FROM range(0)
----
stddev(id) double | collect_list(id) array<bigint> | approx_count_distinct(id) bigint | percentile_approx(id, 0.5, 10000) bigint | bit_or(id) bigint | max_by(id, id) bigint
NULL | [] | 0 | NULL | NULL | NULL

# Unlike Spark (675), whose estimate of a few hundred to a few thousand values is corrected from tables.
each FROM range(0, 20000, 1, 4)
approx_count_distinct(string(id % 700)) AS x ==> bigint not null: 682

each FROM range(0, 300000, 1, 3)
abs(percentile_approx(id * 7919 % 300000, 0.37, 50) - 111000) <= 6000 AS x ==> boolean: true
percentile_approx(date_add(DATE'2024-01-01', int(id % 11)), 0.5) AS x ==> date: 2024-01-06

SELECT id, collect_list(id) OVER w AS list, stddev_pop(id) OVER w AS spread, size(collect_set(id % 2) OVER w) AS kinds, max_by(-id, id) OVER w AS best
FROM range(5)
WINDOW w AS (ORDER BY id ROWS BETWEEN 2 PRECEDING AND CURRENT ROW)
----
id bigint | list array<bigint> | spread double | kinds int | best bigint
0 | [0] | 0.0 | 1 | 0
1 | [0, 1] | 0.5 | 2 | -1
2 | [0, 1, 2] | 0.816496580928 | 2 | -2
3 | [1, 2, 3] | 0.816496580928 | 2 | -3
4 | [2, 3, 4] | 0.816496580928 | 2 | -4

SELECT count(*) AS groups, sum(size(list)) AS listed, sum(size(kinds)) AS kinds, sum(middle) AS middle
FROM (SELECT collect_list(string(id)) list, collect_set(id % 3) kinds, median(id) middle FROM range(0, 2000, 1, 3) GROUP BY id % 400)
----
groups bigint | listed bigint | kinds bigint | middle double
400 | 2000 | 1200 | 399800.0

each FROM VALUES (1, 'b', array(1, 2)), (2, NULL, array(2, NULL)), (2, 'a', NULL), (4, 'c', array(3)), (4, 'd', array()), (NULL, 'e', array(1)) AS t(n, s, l)
percentile_cont(0.3) WITHIN GROUP (ORDER BY n DESC) AS x ==> double: 3.6
percentile_disc(0.4) WITHIN GROUP (ORDER BY n) AS x ==> double: 2.0
percentile_disc(0.4) WITHIN GROUP (ORDER BY n DESC) AS x ==> double: 4.0
percentile_cont(0.3) AS x ==> error INVALID_WITHIN_GROUP_EXPRESSION.WITHIN_GROUP_MISSING
median(make_ym_interval(n)) AS x ==> interval year to month: P2Y
percentile_approx(make_dt_interval(n), 0.5) AS x ==> interval day to second: PT48H
mode() WITHIN GROUP (ORDER BY n) AS x ==> int: 2
mode() WITHIN GROUP (ORDER BY n DESC) AS x ==> int: 4
listagg(s, '-') WITHIN GROUP (ORDER BY n DESC NULLS FIRST, s) AS x ==> string: 'e-c-d-a-b'
listagg(DISTINCT string(n)) WITHIN GROUP (ORDER BY string(n) DESC) AS x ==> string: '421'
sum(n) WITHIN GROUP (ORDER BY n) AS x ==> error INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX
max_by(n, s, 2) AS x ==> array<int>: [NULL, 4]
min_by(n, s, 9) AS x ==> array<int>: [2, 1, 4, 4, NULL]
sort_array(collect_union(l)) AS x ==> array<int> not null: [1, 2, 3]
