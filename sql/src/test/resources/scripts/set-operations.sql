include views.sql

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
