CREATE TEMP VIEW c AS VALUES (1, '1', 1.0D, true), (2, '02', double('nan'), false), (NULL, NULL, NULL, NULL), (0, '0.5', -0.0D, true) AS c(i, s, d, b)

each FROM c
i = s ==> error CAST_INVALID_INPUT ~~ boolean `(i = s)`: true | true | NULL | true
s < 1.5 ==> boolean `(s < 1.5)`: true | false | NULL | true
s = d ==> boolean `(s = d)`: true | false | NULL | false
i <=> NULL ==> boolean not null `(i <=> NULL)`: false | false | true | false
i != 1 ==> boolean `(NOT (i = 1))`: false | true | NULL | true
i < 3000000000 ==> boolean `(i < 3000000000)`: true | true | NULL | true
d = 0 ==> boolean `(d = 0)`: false | false | NULL | true
d > 1e300 ==> boolean `(d > 1.0E300)`: false | true | NULL | false
b = 1 AS x ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES ~~ boolean: true | false | NULL | true
b = 'true' ==> boolean `(b = true)`: true | false | NULL | true
b < 1 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
i IN (1, NULL) ==> boolean `(i IN (1, NULL))`: true | NULL | NULL | NULL
i IN ('1', 2) ==> boolean `(i IN (1, 2))`: true | true | NULL | false
s IN (1, 2) ==> error CAST_INVALID_INPUT ~~ boolean `(s IN (1, 2))`: true | false | NULL | false
i NOT IN (1L, 3000000000) ==> boolean `(NOT (i IN (1, 3000000000)))`: false | true | NULL | true
i BETWEEN 1 AND 1.5 ==> boolean `between(i, 1, 1.5)`: true | false | NULL | false
b AND NULL ==> boolean `(b AND NULL)`: NULL | false | NULL | NULL
b OR i > 1 ==> boolean `(b OR (i > 1))`: true | true | NULL | true
NOT b ==> boolean `(NOT b)`: false | true | NULL | false
i AND b ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
NOT i ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
isnull(i) ==> boolean not null `(i IS NULL)`: false | false | true | false
isnotnull(i) ==> boolean not null `(i IS NOT NULL)`: true | true | false | true
equal_null(i, 1) ==> boolean not null: true | false | false | false
if(b, i, d) ==> double `(IF(b, i, d))`: 1.0 | NaN | NULL | 0.0
if(b, i, s) ==> bigint `(IF(b, i, s))`: 1 | 2 | NULL | 0 ~~ string `(IF(b, i, s))`: '1' | '02' | NULL | '0'
if(i, 1, 2) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
CASE WHEN i = 0 THEN 0 ELSE 6 / i END ==> double `CASE WHEN (i = 0) THEN 0 ELSE (6 / i) END`: 6.0 | 3.0 | NULL | 0.0
CASE i WHEN 1 THEN 'a' END ==> string `CASE WHEN (i = 1) THEN a END`: 'a' | NULL | NULL | NULL
coalesce(i, s) ==> bigint: 1 | 2 | NULL | 0 ~~ string: '1' | '2' | NULL | '0'
coalesce(NULL, i, 1.5F) ==> double not null `coalesce(NULL, i, 1.5)`: 1.0 | 2.0 | 1.5 | 0.0 ~~ float not null `coalesce(NULL, i, 1.5)`: 1.0 | 2.0 | 1.5 | 0.0
coalesce(b, i) ==> error DATATYPE_MISMATCH.DATA_DIFF_TYPES
coalesce(b, 'true') ==> boolean: true | false | true | true ~~ error DATATYPE_MISMATCH.DATA_DIFF_TYPES
nvl(s, 'none') ==> string not null: '1' | '02' | 'none' | '0.5'
ifnull(i, 0L) ==> bigint not null `ifnull(i, 0)`: 1 | 2 | 0 | 0
nvl2(i, s, 'none') ==> string: '1' | '02' | 'none' | '0.5'
nullif(i, 1.0) ==> int: NULL | 2 | NULL | 0
nullifzero(i) ==> int: 1 | 2 | NULL | NULL
zeroifnull(d) ==> double not null: 1.0 | NaN | 0.0 | -0.0
isnan(d) ==> boolean not null: false | true | false | false
nanvl(d, i) ==> double: 1.0 | 2.0 | NULL | -0.0
greatest(i, d, NULL) ==> double: 1.0 | NaN | NULL | 0.0
least(i, 1L) ==> bigint not null `least(i, 1)`: 1 | 1 | 1 | 0
least(s, '1') ==> string not null: '1' | '02' | '1' | '0.5'
greatest(i, s) ==> error DATATYPE_MISMATCH.DATA_DIFF_TYPES
decode(i, 1, 'one', NULL, 'none', 'other') ==> string not null: 'one' | 'other' | 'none' | 'other'

each
DATE'2024-01-01' = '2024-01-01' ==> boolean `(DATE '2024-01-01' = 2024-01-01)`: true
DATE'2024-01-01' < TIMESTAMP'2024-01-01 01:00:00' ==> boolean not null `(DATE '2024-01-01' < TIMESTAMP '2024-01-01 01:00:00')`: true
DATE'2024-01-01' = 1 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
array(1, 2) < array(1L, 3L) ==> boolean not null `(array(1, 2) < array(1, 3))`: true
named_struct('a', 1) = named_struct('b', 1) ==> boolean not null `(named_struct(a, 1) = named_struct(b, 1))`: true
map(1, 1) = map(1, 1) ==> error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE
x'61' = 'a' ==> boolean not null `(X'61' = a)`: true
NULL = NULL ==> boolean `(NULL = NULL)`: NULL
16777217 = 16777216F ==> boolean not null `(16777217 = 1.6777216E7)`: false ~~ true
(1, 2) IN ((1, 2), (3, 4)) ==> boolean not null `(named_struct(col1, 1, col2, 2) IN (named_struct(col1, 1, col2, 2), named_struct(col1, 3, col2, 4)))`: true
coalesce(DATE'2024-01-01', TIMESTAMP_NTZ'2024-01-01') ==> timestamp_ntz not null `coalesce(DATE '2024-01-01', TIMESTAMP_NTZ '2024-01-01 00:00:00')`: 2024-01-01T00:00
coalesce(array(1), array(1.5)) ==> array<decimal(11,1)> not null: [1.0]
coalesce(NULL) ==> void: NULL
coalesce(DATE'2024-01-01', '2024-01-02') ==> date not null `coalesce(DATE '2024-01-01', 2024-01-02)`: 2024-01-01 ~~ string not null `coalesce(DATE '2024-01-01', 2024-01-02)`: '2024-01-01'
greatest(1) ==> error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
typeof(array(1Y, 2S)) ==> string not null `typeof(array(1, 2))`: 'array<smallint>'
raise_error('no') ==> error USER_RAISED_EXCEPTION
assert_true(1 < 2) AS x ==> void: NULL
assert_true(1 > 2, 'no') ==> error USER_RAISED_EXCEPTION
no_such_function(1) ==> error UNRESOLVED_ROUTINE

# Unlike Spark, which refuses to compare structs whose fields need a cast.
each
struct(1, 'a') = struct(1.0, 'a') AS x ==> boolean not null: true
