CREATE TEMP VIEW l AS VALUES (1, 10, 'a'), (1, 11, 'b'), (2, 20, NULL), (3, NULL, 'c'), (NULL, 40, 'd'), (5, 50, 'a'), (5, 50, 'a') AS l(k, v, s)

CREATE TEMP VIEW r AS VALUES (1, 100, 'a'), (1, 11, 'x'), (3, 300, 'c'), (4, NULL, NULL), (NULL, 40, 'd'), (5, 5, 'e') AS r(k, w, s)

CREATE TEMP VIEW none AS SELECT * FROM VALUES (1, 1, 'a') AS n(k, w, s) WHERE k > 1

CREATE TEMP VIEW f AS VALUES (1, 0.0D), (2, -0.0D), (3, double('NaN')), (4, double('NaN')), (5, NULL), (6, double('Infinity')), (7, -1.5D) AS f(id, d)

CREATE TEMP VIEW wide AS SELECT id, CAST(m AS DECIMAL(38,4)) AS m FROM VALUES (1, '1.5'), (2, '1234567890123456789012345678.9012'), (3, '-1234567890123456789012345678.9012'), (4, '1234567890123456789012345678.9012'), (5, NULL), (6, '1.5') AS t(id, m)

CREATE TEMP VIEW n AS VALUES
  (1, named_struct('x', 1, 'y', 'p'), array(1, 2), map('a', 1), array(named_struct('q', 1, 'z', 'u'))),
  (2, named_struct('x', 1, 'y', 'p'), array(1, 2), map('a', 2, 'b', NULL), array(named_struct('q', 2, 'z', 'v'), NULL)),
  (3, named_struct('x', NULL, 'y', 'p'), array(1, NULL), map(), array()),
  (4, NULL, array(), NULL, NULL),
  (5, named_struct('x', 2, 'y', NULL), NULL, map('c', 3), NULL) AS n(id, st, ar, mp, ars)

SELECT k FROM l UNION SELECT k FROM r
----
k int
1
2
3
4
5
NULL

SELECT k, s FROM l UNION ALL SELECT w, s FROM r UNION ALL SELECT k, s FROM none
----
k int | s string
1 | 'a'
1 | 'b'
100 | 'a'
11 | 'x'
2 | NULL
3 | 'c'
300 | 'c'
40 | 'd'
5 | 'a'
5 | 'a'
5 | 'e'
NULL | 'd'
NULL | NULL

SELECT k FROM l INTERSECT SELECT k FROM r
----
k int
1
3
5
NULL

SELECT k FROM l INTERSECT ALL SELECT k FROM r
----
k int
1
1
3
5
NULL

SELECT k FROM l EXCEPT SELECT k FROM r
----
k int
2

SELECT k FROM l EXCEPT ALL SELECT k FROM r
----
k int
2
5

SELECT k, s FROM l MINUS SELECT k, s FROM none
----
k int | s string
1 | 'a'
1 | 'b'
2 | NULL
3 | 'c'
5 | 'a'
NULL | 'd'

SELECT k FROM none INTERSECT ALL SELECT k FROM l
----
k int

SELECT 1 AS a UNION SELECT 2 INTERSECT SELECT 3
----
a int
1

SELECT 1 AS a UNION ALL SELECT 1 UNION SELECT 2 UNION ALL SELECT 2 EXCEPT ALL SELECT 1
----
a int
2
2

(SELECT v FROM l ORDER BY v LIMIT 2) UNION ALL (SELECT w FROM r ORDER BY w DESC LIMIT 1) ORDER BY v DESC LIMIT 2
----
v int
300
10

SELECT * FROM (SELECT k, v FROM l UNION ALL SELECT w, k FROM r) WHERE k > 4
----
k int | v int
100 | 1
11 | 1
300 | 3
40 | NULL
5 | 5
5 | 50
5 | 50

SELECT d FROM f UNION SELECT d FROM f
----
d double
-1.5
0.0
Infinity
NULL
NaN

SELECT d FROM f WHERE id IN (1, 3, 5) INTERSECT SELECT d FROM f WHERE id IN (2, 4, 5)
----
d double
0.0
NULL
NaN

SELECT d FROM f WHERE id <> 2 EXCEPT ALL SELECT d FROM f WHERE id IN (2, 4)
----
d double
-1.5
Infinity
NULL
NaN

SELECT m FROM wide EXCEPT ALL SELECT 1.5
----
m decimal(38,4)
-1234567890123456789012345678.9012
1.5000
1234567890123456789012345678.9012
1234567890123456789012345678.9012
NULL

SELECT st, ar FROM n INTERSECT SELECT st, ar FROM n WHERE id > 1
----
st struct<x:int,y:string> | ar array<int>
(1, 'p') | [1, 2]
(2, NULL) | NULL
(NULL, 'p') | [1, NULL]
NULL | []

# Types
SELECT 1 AS a, 1.5 AS b, NULL AS c, DATE '2024-01-01' AS d UNION ALL SELECT 2L, 100, 'x', TIMESTAMP '2024-01-01 12:00:00'
----
a bigint | b decimal(11,1) | c string | d timestamp
1 | 1.5 | NULL | 2024-01-01T00:00:00Z
2 | 100.0 | 'x' | 2024-01-01T12:00:00Z

SELECT 1 AS a UNION ALL SELECT '2'
----
a bigint
1
2

SELECT named_struct('a', 1) AS s UNION ALL SELECT named_struct('b', 2)
----
s struct<a:int>
(1)
(2)

SELECT array(1) AS a UNION ALL SELECT array(1.5, NULL)
----
a array<decimal(11,1)>
[1.0]
[1.5, NULL]

SELECT 1 UNION SELECT 1, 2
----
error NUM_COLUMNS_MISMATCH

SELECT 1 UNION SELECT array(1)
----
error INCOMPATIBLE_COLUMN_TYPE

SELECT mp FROM n INTERSECT SELECT mp FROM n
----
error UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE

set spark.sql.ansi.enabled = false

SELECT 1 AS a UNION ALL SELECT 'x'
----
a string
'1'
'x'
