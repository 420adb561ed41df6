# An operand is not computed for a row that an earlier one has made null.

CREATE TEMP VIEW t AS VALUES (1, '2', 4), (NULL, 'x', 0) AS t(n, s, d)

each FROM t
n + int(s) AS x ==> int: 3 | NULL
int(s) + n AS x ==> error CAST_INVALID_INPUT ~~ int: 3 | NULL
n < int(s) AS x ==> boolean: true | NULL
int(s) / n AS x ==> double: 2.0 | NULL
n / int(s) AS x ==> error CAST_INVALID_INPUT ~~ double: 0.5 | NULL
n * (8 div d) AS x ==> bigint: 2 | NULL
lpad(string(n), int(s), '-') AS x ==> string: '-1' | NULL
trunc(date(s), 'hour') AS x ==> date: NULL | NULL
date_trunc('age', timestamp(s)) AS x ==> timestamp: NULL | NULL
CAST(NULL AS DATE) <= s AS x ==> boolean: NULL | NULL
bit_get(1, 2 * d - 1) % d AS x ==> error INVALID_PARAMETER_VALUE.BIT_POSITION_RANGE ~~ int: 0 | NULL
try_to_timestamp(s, 'yyyy-jj') AS x ==> error INVALID_DATETIME_PATTERN.WITH_SUGGESTION
