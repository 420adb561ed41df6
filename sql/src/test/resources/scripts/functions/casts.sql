CREATE TEMP VIEW s AS VALUES ('1'), (' -12 '), ('+7'), ('1.9'), ('.5'), ('1e2'), ('300'), (''), ('abc'), ('1d'), ('9223372036854775808'), ('-9223372036854775808'), ('NaN'), ('-inf'), ('yes'), ('F'), ('.'), ('1 2'), (NULL) AS s(s)

CREATE TEMP VIEW t AS VALUES ('2024'), ('2024-2'), ('2024-02-29'), ('2023-02-29'), (' 2024-1-5 '), ('2024-01-05T'), ('2024-01-05 junk'), ('2024-01-05 7'), ('2024-01-05 07:08'), ('2024-01-05T07:08:09.1234567'), ('2024-01-05 07:08:09Z'), ('2024-01-05 07:08:09+1:30'), ('2024-01-05 07:08:09.5 Asia/Tokyo'), ('2024-01-05 07:08Z'), ('2024-01-05 24:00:00'), ('2024-03-10 02:30:00'), ('2024-11-03 01:30:00'), ('24-01-05'), ('-0044-03-15'), ('+12345-01-01'), ('2024/01/05'), ('2024-01-05x'), ('1582-10-10'), ('2024-'), (NULL) AS t(t)

CREATE TEMP VIEW d AS VALUES (1.5D), (-2.5D), (300.9D), (1e10), (1e19), (double('nan')), (double('-inf')), (1e-5), (0D), (NULL) AS d(d)

set spark.sql.session.timeZone = America/Los_Angeles

each FROM s
try_cast(s AS TINYINT) AS x ==> tinyint: 1 | -12 | 7 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
try_cast(s AS BIGINT) AS x ==> bigint: 1 | -12 | 7 | NULL | NULL | NULL | 300 | NULL | NULL | NULL | NULL | -9223372036854775808 | NULL | NULL | NULL | NULL | NULL | NULL | NULL
try_cast(s AS DOUBLE) AS x ==> double: 1.0 | -12.0 | 7.0 | 1.9 | 0.5 | 100.0 | 300.0 | NULL | NULL | 1.0 | 9.2233720368499999E18 | -9.2233720368499999E18 | NaN | -Infinity | NULL | NULL | NULL | NULL | NULL
try_cast(s AS FLOAT) AS x ==> float: 1.0 | -12.0 | 7.0 | 1.9 | 0.5 | 100.0 | 300.0 | NULL | NULL | 1.0 | 9.223372E18 | -9.223372E18 | NaN | -Infinity | NULL | NULL | NULL | NULL | NULL
try_cast(s AS DECIMAL(4, 1)) AS x ==> decimal(4,1): 1.0 | -12.0 | 7.0 | 1.9 | 0.5 | 100.0 | 300.0 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
try_cast(s AS BOOLEAN) AS x ==> boolean: true | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | true | false | NULL | NULL | NULL
cast(s AS TINYINT) AS x ==> error CAST_INVALID_INPUT ~~ tinyint: 1 | -12 | 7 | 1 | 0 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | 0 | NULL | NULL
cast(s AS INT) AS x ==> error CAST_INVALID_INPUT ~~ int: 1 | -12 | 7 | 1 | 0 | NULL | 300 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | 0 | NULL | NULL
cast(s AS BIGINT) AS x ==> error CAST_INVALID_INPUT ~~ bigint: 1 | -12 | 7 | 1 | 0 | NULL | 300 | NULL | NULL | NULL | NULL | -9223372036854775808 | NULL | NULL | NULL | NULL | 0 | NULL | NULL
cast(s AS DOUBLE) AS x ==> error CAST_INVALID_INPUT ~~ double: 1.0 | -12.0 | 7.0 | 1.9 | 0.5 | 100.0 | 300.0 | NULL | NULL | 1.0 | 9.2233720368499999E18 | -9.2233720368499999E18 | NaN | -Infinity | NULL | NULL | NULL | NULL | NULL
cast(s AS DECIMAL) AS x ==> error CAST_INVALID_INPUT ~~ decimal(10,0): 1 | -12 | 7 | 2 | 1 | 100 | 300 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
cast(s AS BOOLEAN) AS x ==> error CAST_INVALID_INPUT ~~ boolean: true | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | true | false | NULL | NULL | NULL

each FROM t
cast(t AS DATE) AS x ==> error CAST_INVALID_INPUT ~~ date: 2024-01-01 | 2024-02-01 | 2024-02-29 | NULL | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-01-05 | 2024-03-10 | 2024-11-03 | NULL | -0044-03-15 | +12345-01-01 | NULL | NULL | 1582-10-10 | NULL | NULL
cast(t AS TIMESTAMP) AS x ==> error CAST_INVALID_INPUT ~~ timestamp: 2024-01-01T08:00:00Z | 2024-02-01T08:00:00Z | 2024-02-29T08:00:00Z | NULL | 2024-01-05T08:00:00Z | NULL | NULL | 2024-01-05T15:00:00Z | 2024-01-05T15:08:00Z | 2024-01-05T15:08:09.123456Z | 2024-01-05T07:08:09Z | 2024-01-05T05:38:09Z | 2024-01-04T22:08:09.500Z | NULL | NULL | 2024-03-10T10:30:00Z | 2024-11-03T08:30:00Z | NULL | -0044-03-15T07:52:58Z | +12345-01-01T08:00:00Z | NULL | NULL | 1582-10-10T07:52:58Z | NULL | NULL
cast(t AS TIMESTAMP_NTZ) AS x ==> error CAST_INVALID_INPUT ~~ timestamp_ntz: 2024-01-01T00:00 | 2024-02-01T00:00 | 2024-02-29T00:00 | NULL | 2024-01-05T00:00 | NULL | NULL | 2024-01-05T07:00 | 2024-01-05T07:08 | 2024-01-05T07:08:09.123456 | 2024-01-05T07:08:09 | 2024-01-05T07:08:09 | 2024-01-05T07:08:09.500 | NULL | NULL | 2024-03-10T02:30 | 2024-11-03T01:30 | NULL | -0044-03-15T00:00 | +12345-01-01T00:00 | NULL | NULL | 1582-10-10T00:00 | NULL | NULL
cast(try_cast(t AS TIMESTAMP) AS STRING) AS x ==> string: '2024-01-01 00:00:00' | '2024-02-01 00:00:00' | '2024-02-29 00:00:00' | NULL | '2024-01-05 00:00:00' | NULL | NULL | '2024-01-05 07:00:00' | '2024-01-05 07:08:00' | '2024-01-05 07:08:09.123456' | '2024-01-04 23:08:09' | '2024-01-04 21:38:09' | '2024-01-04 14:08:09.5' | NULL | NULL | '2024-03-10 03:30:00' | '2024-11-03 01:30:00' | NULL | '-0044-03-15 00:00:00' | '+12345-01-01 00:00:00' | NULL | NULL | '1582-10-10 00:00:00' | NULL | NULL
cast(try_cast(t AS DATE) AS STRING) AS x ==> string: '2024-01-01' | '2024-02-01' | '2024-02-29' | NULL | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-01-05' | '2024-03-10' | '2024-11-03' | NULL | '-0044-03-15' | '+12345-01-01' | NULL | NULL | '1582-10-10' | NULL | NULL

each FROM d
cast(d AS TINYINT) AS x ==> error CAST_OVERFLOW ~~ tinyint: 1 | -2 | 44 | -1 | -1 | 0 | 0 | 0 | 0 | NULL
cast(d AS INT) AS x ==> error CAST_OVERFLOW ~~ int: 1 | -2 | 300 | 2147483647 | 2147483647 | 0 | -2147483648 | 0 | 0 | NULL
cast(d AS BIGINT) AS x ==> error CAST_OVERFLOW ~~ bigint: 1 | -2 | 300 | 10000000000 | 9223372036854775807 | 0 | -9223372036854775808 | 0 | 0 | NULL
try_cast(d AS TINYINT) AS x ==> tinyint: 1 | -2 | NULL | NULL | NULL | NULL | NULL | 0 | 0 | NULL
try_cast(d AS BIGINT) AS x ==> bigint: 1 | -2 | 300 | 10000000000 | NULL | NULL | NULL | 0 | 0 | NULL
cast(d AS FLOAT) AS x ==> float: 1.5 | -2.5 | 300.9 | 1.0E10 | 1.0E19 | NaN | -Infinity | 1.0E-5 | 0.0 | NULL
cast(d AS STRING) AS x ==> string: '1.5' | '-2.5' | '300.9' | '1.0E10' | '1.0E19' | 'NaN' | '-Infinity' | '1.0E-5' | '0.0' | NULL
cast(float(d) AS STRING) AS x ==> string: '1.5' | '-2.5' | '300.9' | '1.0E10' | '1.0E19' | 'NaN' | '-Infinity' | '1.0E-5' | '0.0' | NULL
cast(d AS DECIMAL(12, 0)) AS x ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(12,0): 2 | -3 | 301 | 10000000000 | NULL | NULL | NULL | 0 | 0 | NULL
cast(d AS BOOLEAN) AS x ==> boolean: true | true | true | true | true | true | true | true | false | NULL
cast(try_cast(d AS TIMESTAMP) AS DOUBLE) AS x ==> double: 1.5 | -2.5 | 300.9 | 1.0E10 | NULL | NULL | NULL | 1.0E-5 | 0.0 | NULL

each
cast(300 AS TINYINT) AS x ==> error CAST_OVERFLOW ~~ tinyint not null: 44
cast(3000000000 AS INT) AS x ==> error CAST_OVERFLOW ~~ int not null: -1294967296
cast(16777217 AS FLOAT) AS x ==> float not null: 1.6777216E7
cast(0.1F AS DECIMAL(20, 18)) AS x ==> decimal(20,18): 0.100000001490116120
cast(0.1F AS DOUBLE) AS x ==> double not null: 0.10000000149
cast(1000 AS DECIMAL(4, 2)) AS x ==> error NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION ~~ decimal(4,2): NULL
cast('1e50' AS DECIMAL) AS x ==> error NUMERIC_OUT_OF_SUPPORTED_RANGE ~~ decimal(10,0): NULL
cast('1e-99999' AS DECIMAL) AS x ==> decimal(10,0): 0
cast(true AS INT) AS x ==> int not null: 1
cast(true AS DECIMAL(3, 1)) AS x ==> decimal(3,1) not null: 1.0
cast(true AS DOUBLE) AS x ==> double not null: 1.0
cast(true AS TIMESTAMP) AS x ==> error DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION ~~ timestamp not null: 1970-01-01T00:00:00.000001Z
cast(258 AS BINARY) AS x ==> error DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION ~~ binary not null: x'00000102'
cast('é' AS BINARY) AS x ==> binary not null: x'c3a9'
cast(x'41' AS STRING) AS x ==> string not null: 'A'
cast(x'41' AS INT) AS x ==> error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
cast(1 AS DATE) AS x ==> error DATATYPE_MISMATCH.CAST_WITH_FUNC_SUGGESTION ~~ error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
cast(DATE'2024-01-01' AS INT) AS x ==> error DATATYPE_MISMATCH.CAST_WITH_FUNC_SUGGESTION ~~ int: NULL
cast(DATE'2024-01-01' AS BOOLEAN) AS x ==> error DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION ~~ boolean: NULL
cast(DATE'2024-01-01' AS TIMESTAMP) AS x ==> timestamp not null: 2024-01-01T08:00:00Z
cast(DATE'2024-01-01' AS TIMESTAMP_NTZ) AS x ==> timestamp_ntz: 2024-01-01T00:00
cast(TIMESTAMP'2024-01-01 23:00:00' AS DATE) AS x ==> date not null: 2024-01-01
cast(TIMESTAMP'1969-12-31 15:59:59.5' AS BIGINT) AS x ==> bigint not null: -1
cast(TIMESTAMP'2024-01-01 00:00:00.25' AS DECIMAL(20, 3)) AS x ==> decimal(20,3): 1704096000.250
cast(TIMESTAMP'2024-01-01' AS SMALLINT) AS x ==> error CAST_OVERFLOW ~~ smallint: NULL
cast(TIMESTAMP'2024-01-01' AS BOOLEAN) AS x ==> error DATATYPE_MISMATCH.CAST_WITH_CONF_SUGGESTION ~~ boolean not null: true
cast(TIMESTAMP'2024-01-01' AS TIMESTAMP_NTZ) AS x ==> timestamp_ntz not null: 2024-01-01T00:00
cast(TIMESTAMP_NTZ'2024-01-01' AS BIGINT) AS x ==> error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
cast(1.5 AS TIMESTAMP) AS x ==> timestamp not null: 1970-01-01T00:00:01.500Z
cast(86400 AS TIMESTAMP) AS x ==> timestamp not null: 1970-01-02T00:00:00Z
cast('abcdef' AS VARCHAR(2)) AS x ==> string not null: 'abcdef'
cast('epoch' AS DATE) AS x ==> date: 1970-01-01
cast(NULL AS ARRAY<INT>) AS x ==> array<int>: NULL
cast(array('1', 'x', NULL) AS ARRAY<INT>) AS x ==> error CAST_INVALID_INPUT ~~ array<int> not null: [1, NULL, NULL]
try_cast(array('1', 'x') AS ARRAY<INT>) AS x ==> array<int>: [1, NULL]
cast(array(1, NULL) AS STRING) AS x ==> string not null: '[1, null]'
cast(map('a', array(1.50), 'b', NULL) AS STRING) AS x ==> string not null: '{a -> [1.50], b -> null}'
cast(struct(1, NULL, DATE'2024-01-01', x'41') AS STRING) AS x ==> string not null: '{1, null, 2024-01-01, A}'
cast(struct(1, '2') AS STRUCT<p: STRING, q: INT>) AS x ==> struct<p:string,q:int> not null: ('1', 2)
cast(struct(1) AS STRUCT<p: INT, q: INT>) AS x ==> error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
cast(map(1, '2') AS MAP<STRING, INT>) AS x ==> map<string,int> not null: {'1' -> 2}
cast(map('1', 2) AS MAP<INT, INT>) AS x ==> map<int,int> not null: {1 -> 2} ~~ error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
try_cast(map('x', 2) AS MAP<INT, INT>) AS x ==> error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
cast(array(1) AS INT) AS x ==> error DATATYPE_MISMATCH.CAST_WITHOUT_SUGGESTION
int('1') ==> int `1`: 1
bigint(1.9) ==> bigint `1.9`: 1
string(1) ==> string not null `1`: '1'
boolean(0) ==> boolean not null `0`: false
date('2024-01-01') ==> date `2024-01-01`: 2024-01-01
decimal(1.5) ==> decimal(10,0) not null `1.5`: 2
binary('a') ==> binary not null `a`: x'61'
tinyint(1) ==> tinyint not null `1`: 1
smallint(1) ==> smallint not null `1`: 1
timestamp('2024-01-01') ==> timestamp `2024-01-01`: 2024-01-01T08:00:00Z
DATE'2024-13-01' ==> error INVALID_TYPED_LITERAL
TIMESTAMP'2024-01-01 01:02:03.5' ==> timestamp not null `TIMESTAMP '2024-01-01 01:02:03.5'`: 2024-01-01T09:02:03.500Z
X'abc' ==> binary not null `X'0ABC'`: x'0abc'
X'g' ==> error INVALID_TYPED_LITERAL
