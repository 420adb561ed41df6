CREATE TEMP VIEW l AS VALUES (1, 10, 'a'), (1, 11, 'b'), (2, 20, NULL), (3, NULL, 'c'), (NULL, 40, 'd'), (5, 50, 'a'), (5, 50, 'a') AS l(k, v, s)

CREATE TEMP VIEW r AS VALUES (1, 100, 'a'), (1, 11, 'x'), (3, 300, 'c'), (4, NULL, NULL), (NULL, 40, 'd'), (5, 5, 'e') AS r(k, w, s)

CREATE TEMP VIEW n AS VALUES
  (1, named_struct('x', 1, 'y', 'p'), array(1, 2), map('a', 1), array(named_struct('q', 1, 'z', 'u'))),
  (2, named_struct('x', 1, 'y', 'p'), array(1, 2), map('a', 2, 'b', NULL), array(named_struct('q', 2, 'z', 'v'), NULL)),
  (3, named_struct('x', NULL, 'y', 'p'), array(1, NULL), map(), array()),
  (4, NULL, array(), NULL, NULL),
  (5, named_struct('x', 2, 'y', NULL), NULL, map('c', 3), NULL) AS n(id, st, ar, mp, ars)

# VALUES
VALUES (1, 'a'), (2.5, NULL)
----
col1 decimal(11,1) | col2 string
1.0 | 'a'
2.5 | NULL

SELECT * FROM VALUES 1, 2 + 3 AS t(a)
----
a int
1
5

SELECT * FROM (VALUES (1 AS a, array(1)), (2, array())) t
----
col1 int | col2 array<int>
1 | [1]
2 | []

VALUES (1), (1, 2)
----
error INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH

VALUES (1), ('a')
----
error INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE

VALUES (rand())
----
error INVALID_INLINE_TABLE.CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE

TABLE r
----
k int | w int | s string
1 | 100 | 'a'
1 | 11 | 'x'
3 | 300 | 'c'
4 | NULL | NULL
5 | 5 | 'e'
NULL | 40 | 'd'

# Table functions
SELECT * FROM range(3)
----
id bigint
0
1
2

SELECT t.id FROM range(10, 0, -4, 2) t
----
id bigint
10
2
6

SELECT * FROM explode(array(1, NULL))
----
col int
1
NULL

SELECT * FROM posexplode(map('a', 1)) AS t(p, k, v)
----
p int | k string | v int
0 | 'a' | 1

SELECT * FROM stack(2, 1, 'a', 2)
----
col0 int | col1 string
1 | 'a'
2 | NULL

SELECT * FROM nothing(1)
----
error UNRESOLVABLE_TABLE_VALUED_FUNCTION

# Common table expressions
WITH a AS (SELECT k FROM l), b(x) AS (SELECT k + 1 FROM a) SELECT * FROM a JOIN b ON k = x
----
k int | x int
2 | 2
2 | 2
3 | 3

WITH a AS (SELECT k, sum(v) AS t FROM l GROUP BY k) SELECT x.k, y.k FROM a x JOIN a y ON x.t < y.t WHERE y.t = (SELECT max(t) FROM a)
----
k int | k int
1 | 5
2 | 5
NULL | 5

WITH l AS (SELECT k * 2 AS k FROM l) SELECT * FROM l
----
k int
10
10
2
2
4
6
NULL

WITH a AS (SELECT 1 AS x) SELECT * FROM (WITH a AS (SELECT 2 AS x) SELECT * FROM a) UNION ALL SELECT * FROM a
----
x int
1
2

WITH a AS (SELECT rand() AS x) SELECT count(DISTINCT x) FROM (SELECT * FROM a UNION ALL SELECT * FROM a)
----
count(DISTINCT x) bigint
1

WITH a AS (SELECT 1), a AS (SELECT 2) SELECT * FROM a
----
error DUPLICATED_CTE_NAMES

# Generators
SELECT id, explode(ar) FROM n
----
id int | col int
1 | 1
1 | 2
2 | 1
2 | 2
3 | 1
3 | NULL

SELECT id, explode_outer(mp) FROM n
----
id int | key string | value int
1 | 'a' | 1
2 | 'a' | 2
2 | 'b' | NULL
3 | NULL | NULL
4 | NULL | NULL
5 | 'c' | 3

SELECT id, posexplode_outer(ar) AS (p, x) FROM n
----
id int | p int | x int
1 | 0 | 1
1 | 1 | 2
2 | 0 | 1
2 | 1 | 2
3 | 0 | 1
3 | 1 | NULL
4 | NULL | NULL
5 | NULL | NULL

SELECT id, inline(ars) FROM n
----
id int | q int | z string
1 | 1 | 'u'
2 | 2 | 'v'
2 | NULL | NULL

SELECT explode(array(1, 2)) AS a, explode(array('x', 'y')) AS b
----
a int | b string
1 | 'x'
1 | 'y'
2 | 'x'
2 | 'y'

SELECT k, explode(array(min(v), max(v))) AS extreme FROM l GROUP BY k
----
k int | extreme int
1 | 10
1 | 11
2 | 20
2 | 20
3 | NULL
3 | NULL
5 | 50
5 | 50
NULL | 40
NULL | 40

SELECT explode(ar) AS x FROM n ORDER BY id DESC, x
----
x int
NULL
1
1
2
1
2

SELECT explode(ar) + 1 FROM n
----
error UNSUPPORTED_GENERATOR.NESTED_IN_EXPRESSIONS

SELECT explode(ar) AS (a, b) FROM n
----
error UDTF_ALIAS_NUMBER_MISMATCH

SELECT id FROM n WHERE explode(ar) = 1
----
error UNSUPPORTED_GENERATOR.OUTSIDE_SELECT

SELECT id, t.x, key, value FROM n LATERAL VIEW explode(ar) t AS x LATERAL VIEW OUTER explode(mp) m WHERE x IS NOT NULL
----
id int | x int | key string | value int
1 | 1 | 'a' | 1
1 | 2 | 'a' | 1
2 | 1 | 'a' | 2
2 | 1 | 'b' | NULL
2 | 2 | 'a' | 2
2 | 2 | 'b' | NULL
3 | 1 | NULL | NULL

SELECT id, t.* FROM n LATERAL VIEW OUTER inline(ars) t a, b
----
id int | a int | b string
1 | 1 | 'u'
2 | 2 | 'v'
2 | NULL | NULL
3 | NULL | NULL
4 | NULL | NULL
5 | NULL | NULL

SELECT id, x FROM n, LATERAL explode(ar) AS t(x)
----
id int | x int
1 | 1
1 | 2
2 | 1
2 | 2
3 | 1
3 | NULL

SELECT id, col FROM n LEFT JOIN LATERAL explode(ar) ON true
----
id int | col int
1 | 1
1 | 2
2 | 1
2 | 2
3 | 1
3 | NULL
4 | NULL
5 | NULL

SELECT id, col FROM n LEFT JOIN LATERAL explode(ar) ON col > 1
----
id int | col int
1 | 2
2 | 2
3 | NULL
4 | NULL
5 | NULL

# PIVOT and UNPIVOT
SELECT * FROM l PIVOT (sum(v) FOR s IN ('a', 'b' AS bee, NULL))
----
k int | a bigint | bee bigint | null bigint
1 | 10 | 11 | NULL
2 | NULL | NULL | 20
3 | NULL | NULL | NULL
5 | 100 | NULL | NULL
NULL | NULL | NULL | NULL

SELECT * FROM l PIVOT (count(*) AS n, max(v) FOR k IN (1, 5))
----
s string | 1_n bigint | 1_max(v) int | 5_n bigint | 5_max(v) int
'a' | 1 | 10 | 2 | 50
'b' | 1 | 11 | NULL | NULL
'c' | NULL | NULL | NULL | NULL
'd' | NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL | NULL

SELECT * FROM l PIVOT (count(v) AS n, max(s) AS m FOR k IN (1, 9))
----
1_n bigint | 1_m string | 9_n bigint | 9_m string
2 | 'b' | 0 | NULL

SELECT * FROM l PIVOT (sum(v) FOR (k, s) IN ((1, 'a') AS x, (5, 'a')))
----
x bigint | {5, a} bigint
10 | 100

SELECT * FROM l UNPIVOT (amount FOR what IN (k, v AS vee))
----
s string | what string | amount int
'a' | 'k' | 1
'a' | 'k' | 5
'a' | 'k' | 5
'a' | 'vee' | 10
'a' | 'vee' | 50
'a' | 'vee' | 50
'b' | 'k' | 1
'b' | 'vee' | 11
'c' | 'k' | 3
'd' | 'vee' | 40
NULL | 'k' | 2
NULL | 'vee' | 20

SELECT * FROM l UNPIVOT INCLUDE NULLS ((a, b) FOR what IN ((k, v), (v, k) AS back))
----
s string | what string | a int | b int
'a' | 'back' | 10 | 1
'a' | 'back' | 50 | 5
'a' | 'back' | 50 | 5
'a' | 'k_v' | 1 | 10
'a' | 'k_v' | 5 | 50
'a' | 'k_v' | 5 | 50
'b' | 'back' | 11 | 1
'b' | 'k_v' | 1 | 11
'c' | 'back' | NULL | 3
'c' | 'k_v' | 3 | NULL
'd' | 'back' | 40 | NULL
'd' | 'k_v' | NULL | 40
NULL | 'back' | 20 | 2
NULL | 'k_v' | 2 | 20

SELECT * FROM l UNPIVOT (amount FOR what IN (k, s))
----
error UNPIVOT_VALUE_DATA_TYPE_MISMATCH

# Views
CREATE TEMP VIEW base AS SELECT 1 AS a

CREATE TEMPORARY VIEW derived (b) AS SELECT a + 1 FROM base

CREATE TEMP VIEW base AS SELECT 1
----
error TEMP_TABLE_OR_VIEW_ALREADY_EXISTS

CREATE OR REPLACE TEMP VIEW base AS SELECT 5 AS a

SELECT Derived.b FROM DERIVED
----
b int
6

CREATE OR REPLACE TEMP VIEW base AS SELECT b AS a FROM derived
----
error RECURSIVE_VIEW

DESCRIBE derived
----
col_name string | data_type string | comment string
'b' | 'int' | NULL

DROP VIEW base

SELECT * FROM derived
----
error TABLE_OR_VIEW_NOT_FOUND

DROP VIEW base
----
error TABLE_OR_VIEW_NOT_FOUND

DROP VIEW IF EXISTS base

CREATE TEMP VIEW twice AS SELECT 1 AS a, 2 AS A
----
error COLUMN_ALREADY_EXISTS

CREATE OR REPLACE GLOBAL TEMP VIEW shared AS SELECT 1 AS a

SELECT global_temp.shared.a, shared.a FROM global_temp.shared
----
a int | a int
1 | 1

SELECT * FROM shared
----
error TABLE_OR_VIEW_NOT_FOUND

CACHE TABLE kept AS SELECT k, sum(v) AS t FROM l GROUP BY k

SELECT * FROM kept WHERE t > 20
----
k int | t bigint
1 | 21
5 | 100
NULL | 40

UNCACHE TABLE kept

SHOW VIEWS
----
namespace string | viewName string | isTemporary boolean
'' | 'derived' | true
'' | 'kept' | true
'' | 'l' | true
'' | 'n' | true
'' | 'r' | true

SET spark.sql.ansi.enabled=false
----
key string | value string
'spark.sql.ansi.enabled' | 'false'

SELECT CAST('x' AS INT) AS x
----
x int
NULL

RESET spark.sql.ansi.enabled

SET spark.sql.ansi.enabled
----
key string | value string
'spark.sql.ansi.enabled' | 'true'

SET TIME ZONE '+02:00'
----
key string | value string
'spark.sql.session.timeZone' | '+02:00'

SELECT TIMESTAMP '2024-01-01 00:00:00' AS t
----
t timestamp
2023-12-31T22:00:00Z
