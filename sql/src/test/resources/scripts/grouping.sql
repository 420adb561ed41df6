include views.sql

SELECT k, count(*), count(v), sum(v), avg(v), min(s), max(s) FROM l GROUP BY k
----
k int | count(1) bigint | count(v) bigint | sum(v) bigint | avg(v) double | min(s) string | max(s) string
1 | 2 | 2 | 21 | 10.5 | 'a' | 'b'
2 | 1 | 1 | 20 | 20.0 | NULL | NULL
3 | 1 | 0 | NULL | NULL | 'c' | 'c'
5 | 2 | 2 | 100 | 50.0 | 'a' | 'a'
NULL | 1 | 1 | 40 | 40.0 | 'd' | 'd'

SELECT count(*), count(w), sum(w), max(s) FROM none
----
count(1) bigint | count(w) bigint | sum(w) bigint | max(s) string
0 | 0 | NULL | NULL

SELECT k, count(*) FROM none GROUP BY k
----
k int | count(1) bigint

SELECT count(*) FROM none GROUP BY 'x'
----
count(1) bigint

SELECT k % 2 AS odd, sum(v) FROM l GROUP BY k % 2
----
odd int | sum(v) bigint
0 | 20
1 | 121
NULL | 40

SELECT k % 2 + 1 AS odd, sum(v) + 1 FROM l GROUP BY k % 2
----
odd int | (sum(v) + 1) bigint
1 | 21
2 | 122
NULL | 41

SELECT k % 2 AS odd, s, count(*) FROM l GROUP BY odd, 2
----
odd int | s string | count(1) bigint
0 | NULL | 1
1 | 'a' | 3
1 | 'b' | 1
1 | 'c' | 1
NULL | 'd' | 1

SELECT k % 2 AS k, count(*) FROM l GROUP BY k
----
k int | count(1) bigint
0 | 1
1 | 1
1 | 2
1 | 2
NULL | 1

SELECT k, upper(s), 1, count(*), k + sum(v) FROM l GROUP BY ALL
----
k int | upper(s) string | 1 int | count(1) bigint | (k + sum(v)) bigint
1 | 'A' | 1 | 1 | 11
1 | 'B' | 1 | 1 | 12
2 | NULL | 1 | 1 | 22
3 | 'C' | 1 | 1 | NULL
5 | 'A' | 1 | 2 | 105
NULL | 'D' | 1 | 1 | NULL

SELECT k FROM l GROUP BY k, k, s
----
k int
1
1
2
3
5
NULL

SELECT 7 AS c, count(*) FROM l GROUP BY c
----
c int | count(1) bigint
7 | 7

# Unlike Spark, which refuses this.
SELECT count(*) FROM l GROUP BY ()
----
count(1) bigint
7

# Awkward keys
SELECT d, count(*) FROM f GROUP BY d
----
d double | count(1) bigint
-1.5 | 1
0.0 | 2
Infinity | 1
NULL | 1
NaN | 2

SELECT DISTINCT d FROM f
----
d double
-1.5
0.0
Infinity
NULL
NaN

SELECT array(d) AS a, struct(d) AS s, count(*) FROM f GROUP BY 1, 2
----
a array<double> | s struct<d:double> | count(1) bigint
[-1.5] | (-1.5) | 1
[0.0] | (0.0) | 2
[Infinity] | (Infinity) | 1
[NULL] | (NULL) | 1
[NaN] | (NaN) | 2

SELECT count(DISTINCT d), min(d), max(d) FROM f WHERE id <> 2
----
count(DISTINCT d) bigint | min(d) double | max(d) double
4 | -1.5 | NaN

SELECT m, count(*), sum(m), avg(m) FROM wide GROUP BY m
----
m decimal(38,4) | count(1) bigint | sum(m) decimal(38,4) | avg(m) decimal(38,8)
-1234567890123456789012345678.9012 | 1 | -1234567890123456789012345678.9012 | -1234567890123456789012345678.90120000
1.5000 | 2 | 3.0000 | 1.50000000
1234567890123456789012345678.9012 | 2 | 2469135780246913578024691357.8024 | 1234567890123456789012345678.90120000
NULL | 1 | NULL | NULL

SELECT st, ar, count(*) FROM n GROUP BY st, ar
----
st struct<x:int,y:string> | ar array<int> | count(1) bigint
(1, 'p') | [1, 2] | 2
(2, NULL) | NULL | 1
(NULL, 'p') | [1, NULL] | 1
NULL | [] | 1

SELECT st.x, count(*) FROM n GROUP BY st.x
----
x int | count(1) bigint
1 | 2
2 | 1
NULL | 2

SELECT st.x, count(*) FROM n GROUP BY st
----
x int | count(1) bigint
1 | 2
2 | 1
NULL | 1
NULL | 1

SELECT mp, count(*) FROM n GROUP BY mp
----
mp map<string,int> | count(1) bigint
NULL | 1
{'a' -> 1} | 1
{'a' -> 2, 'b' -> NULL} | 1
{'c' -> 3} | 1
{} | 1

SELECT m, count(*) FROM VALUES (map(1, 2, 3, 4)), (map(3, 4, 1, 2)) AS t(m) GROUP BY m
----
m map<int,int> | count(1) bigint
{1 -> 2, 3 -> 4} | 2

SELECT transform(ar, x -> x + 1) AS a, count(*) FROM n GROUP BY transform(ar, x -> x + 1)
----
a array<int> | count(1) bigint
NULL | 1
[2, 3] | 2
[2, NULL] | 1
[] | 1

SELECT DISTINCT mp FROM n
----
error UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE

# DISTINCT and FILTER
SELECT count(DISTINCT k), count(DISTINCT s), sum(DISTINCT v), avg(DISTINCT v), count(*), sum(v) FROM l
----
count(DISTINCT k) bigint | count(DISTINCT s) bigint | sum(DISTINCT v) bigint | avg(DISTINCT v) double | count(1) bigint | sum(v) bigint
4 | 4 | 131 | 26.2 | 7 | 181

SELECT g, count(DISTINCT x), count(DISTINCT x, p), sum(DISTINCT p), max(day) FROM e GROUP BY g
----
g string | count(DISTINCT x) bigint | count(DISTINCT x, p) bigint | sum(DISTINCT p) decimal(13,2) | max(day) date
'a' | 2 | 2 | 7.75 | 2024-01-31
'b' | 2 | 2 | 0.30 | 2024-03-01
NULL | 1 | 0 | 9.99 | 2024-01-01

SELECT g, count(*) FILTER (WHERE x > 5) AS a, sum(DISTINCT x) FILTER (WHERE id > 1) AS b, count(DISTINCT x) FILTER (WHERE id < 3) AS c, min(p) FILTER (WHERE false) AS d FROM e GROUP BY g
----
g string | a bigint | b bigint | c bigint | d decimal(3,2)
'a' | 3 | 40 | 1 | NULL
'b' | 1 | 12 | 0 | NULL
NULL | 0 | 1 | 0 | NULL

SELECT count(DISTINCT k), count(DISTINCT w), sum(w) FROM none
----
count(DISTINCT k) bigint | count(DISTINCT w) bigint | sum(w) bigint
0 | 0 | NULL

SELECT count(DISTINCT 1), count(NULL), count(k, v) FROM l
----
count(DISTINCT 1) bigint | count(NULL) bigint | count(k, v) bigint
1 | 0 | 5

SELECT sum(10 div (k - 1)) FILTER (WHERE k > 1) AS safe FROM l
----
safe bigint
19

# HAVING
SELECT k FROM l GROUP BY k HAVING count(*) > 1
----
k int
1
5

SELECT k, sum(v) AS total FROM l GROUP BY k HAVING total > 20 AND k IS NOT NULL
----
k int | total bigint
1 | 21
5 | 100

SELECT k, sum(v) AS v FROM l GROUP BY k HAVING v > 20
----
k int | v bigint
1 | 21
5 | 100
NULL | 40

SELECT k, sum(v) AS v FROM l GROUP BY k HAVING max(v) = 11
----
k int | v bigint
1 | 21

SELECT sum(v) AS k FROM l GROUP BY k HAVING k > 2
----
k bigint
100
NULL

SELECT sum(v) FROM l GROUP BY k % 2 HAVING k % 2 = 1
----
sum(v) bigint
121

SELECT 1 FROM l HAVING count(*) > 1
----
1 int
1

SELECT 1 FROM none HAVING true
----
1 int
1

SELECT k FROM l GROUP BY k HAVING v > 1
----
error UNRESOLVED_COLUMN.WITH_SUGGESTION

# Grouping sets
SELECT g, x, count(*), sum(p), grouping(g), grouping_id() FROM e GROUP BY ROLLUP (g, x)
----
g string | x int | count(1) bigint | sum(p) decimal(13,2) | grouping(g) tinyint | grouping_id() bigint
'a' | 10 | 2 | 1.50 | 0 | 0
'a' | 30 | 1 | 2.25 | 0 | 0
'a' | NULL | 1 | 4.00 | 0 | 0
'a' | NULL | 4 | 7.75 | 0 | 1
'b' | 5 | 1 | 0.10 | 0 | 0
'b' | 7 | 1 | 0.20 | 0 | 0
'b' | NULL | 2 | 0.30 | 0 | 1
NULL | 1 | 1 | NULL | 0 | 0
NULL | NULL | 1 | 9.99 | 0 | 0
NULL | NULL | 2 | 9.99 | 0 | 1
NULL | NULL | 8 | 18.04 | 1 | 3

SELECT g, x, count(*), grouping_id(g, x) FROM e GROUP BY CUBE (g, x)
----
g string | x int | count(1) bigint | grouping_id(g, x) bigint
'a' | 10 | 2 | 0
'a' | 30 | 1 | 0
'a' | NULL | 1 | 0
'a' | NULL | 4 | 1
'b' | 5 | 1 | 0
'b' | 7 | 1 | 0
'b' | NULL | 2 | 1
NULL | 1 | 1 | 0
NULL | 1 | 1 | 2
NULL | 10 | 2 | 2
NULL | 30 | 1 | 2
NULL | 5 | 1 | 2
NULL | 7 | 1 | 2
NULL | NULL | 1 | 0
NULL | NULL | 2 | 1
NULL | NULL | 2 | 2
NULL | NULL | 8 | 3

SELECT g, x, sum(x), grouping__id FROM e GROUP BY g, x WITH ROLLUP
----
g string | x int | sum(x) bigint | grouping__id bigint
'a' | 10 | 20 | 0
'a' | 30 | 30 | 0
'a' | NULL | 50 | 1
'a' | NULL | NULL | 0
'b' | 5 | 5 | 0
'b' | 7 | 7 | 0
'b' | NULL | 12 | 1
NULL | 1 | 1 | 0
NULL | NULL | 1 | 1
NULL | NULL | 63 | 3
NULL | NULL | NULL | 0

SELECT g, count(DISTINCT x) FROM e GROUP BY g WITH CUBE
----
g string | count(DISTINCT x) bigint
'a' | 2
'b' | 2
NULL | 1
NULL | 5

SELECT g, x, count(*) FROM e GROUP BY GROUPING SETS ((g), (x), (g), ())
----
g string | x int | count(1) bigint
'a' | NULL | 4
'a' | NULL | 4
'b' | NULL | 2
'b' | NULL | 2
NULL | 1 | 1
NULL | 10 | 2
NULL | 30 | 1
NULL | 5 | 1
NULL | 7 | 1
NULL | NULL | 2
NULL | NULL | 2
NULL | NULL | 2
NULL | NULL | 8

SELECT g, x, count(*) FROM e GROUP BY g, x GROUPING SETS ((g, x), x)
----
g string | x int | count(1) bigint
'a' | 10 | 2
'a' | 30 | 1
'a' | NULL | 1
'b' | 5 | 1
'b' | 7 | 1
NULL | 1 | 1
NULL | 1 | 1
NULL | 10 | 2
NULL | 30 | 1
NULL | 5 | 1
NULL | 7 | 1
NULL | NULL | 1
NULL | NULL | 2

SELECT g, x, id % 2 AS odd, count(*) FROM e GROUP BY g, ROLLUP ((x, id % 2)), GROUPING SETS ((), (x))
----
g string | x int | odd int | count(1) bigint
'a' | 10 | 0 | 1
'a' | 10 | 0 | 1
'a' | 10 | 1 | 1
'a' | 10 | 1 | 1
'a' | 10 | NULL | 2
'a' | 30 | 1 | 1
'a' | 30 | 1 | 1
'a' | 30 | NULL | 1
'a' | NULL | 0 | 1
'a' | NULL | 0 | 1
'a' | NULL | NULL | 1
'a' | NULL | NULL | 4
'b' | 5 | 1 | 1
'b' | 5 | 1 | 1
'b' | 5 | NULL | 1
'b' | 7 | 0 | 1
'b' | 7 | 0 | 1
'b' | 7 | NULL | 1
'b' | NULL | NULL | 2
NULL | 1 | 1 | 1
NULL | 1 | 1 | 1
NULL | 1 | NULL | 1
NULL | NULL | 0 | 1
NULL | NULL | 0 | 1
NULL | NULL | NULL | 1
NULL | NULL | NULL | 2

SELECT id, id IS NULL AS total, coalesce(id + 1, -1) AS next, struct(id) AS s FROM e GROUP BY ROLLUP (id)
----
id int | total boolean | next int | s struct<id:int>
1 | false | 2 | (1)
2 | false | 3 | (2)
3 | false | 4 | (3)
4 | false | 5 | (4)
5 | false | 6 | (5)
6 | false | 7 | (6)
7 | false | 8 | (7)
8 | false | 9 | (8)
NULL | true | -1 | (NULL)

SELECT coalesce(g, 'z') || '!' AS h, isnull(coalesce(g, 'z') || '!') AS total, count(*) FROM e GROUP BY ROLLUP (coalesce(g, 'z'))
----
h string | total boolean | count(1) bigint
'a!' | false | 4
'b!' | false | 2
'z!' | false | 2
NULL | true | 8

# Unlike Spark, which refuses this.
SELECT g AS h, sum(x) FROM e GROUP BY ROLLUP (h) HAVING grouping(g) = 1 OR h = 'a'
----
h string | sum(x) bigint
'a' | 50
NULL | 63

SELECT g, sum(x) FROM e GROUP BY ROLLUP (1) ORDER BY grouping(g) DESC, g
----
g string | sum(x) bigint
NULL | 63
NULL | 1
'a' | 50
'b' | 12

SELECT g, x, grouping(g) + grouping(x) AS level, rank() OVER (PARTITION BY grouping(g) + grouping(x), CASE WHEN grouping(x) = 0 THEN g END ORDER BY sum(id)) AS place FROM e GROUP BY ROLLUP (g, x) ORDER BY level DESC, CASE WHEN level = 0 THEN g END, place, g, x
----
g string | x int | level tinyint | place int
NULL | NULL | 2 | 1
'a' | NULL | 1 | 1
'b' | NULL | 1 | 2
NULL | NULL | 1 | 3
NULL | 1 | 0 | 1
NULL | NULL | 0 | 2
'a' | 10 | 0 | 1
'a' | 30 | 0 | 1
'a' | NULL | 0 | 3
'b' | 5 | 0 | 1
'b' | 7 | 0 | 2

SELECT * FROM (SELECT g, x, count(*) AS c FROM e GROUP BY CUBE (g, x)) WHERE g IS NULL
----
g string | x int | c bigint
NULL | 1 | 1
NULL | 1 | 1
NULL | 10 | 2
NULL | 30 | 1
NULL | 5 | 1
NULL | 7 | 1
NULL | NULL | 1
NULL | NULL | 2
NULL | NULL | 2
NULL | NULL | 8

SELECT k, count(*) FROM none GROUP BY ROLLUP (k)
----
k int | count(1) bigint

SELECT count(*) FROM none GROUP BY GROUPING SETS (())
----
count(1) bigint
0

# Mistakes
SELECT k, v FROM l GROUP BY k
----
error MISSING_AGGREGATION

SELECT k, count(*) FROM l
----
error MISSING_GROUP_BY

SELECT sum(count(*)) FROM l
----
error NESTED_AGGREGATE_FUNCTION

SELECT k FROM l WHERE sum(v) > 1
----
error INVALID_WHERE_CONDITION

SELECT k FROM l GROUP BY sum(v)
----
error GROUP_BY_AGGREGATE

SELECT k, sum(v) FROM l GROUP BY 2
----
error GROUP_BY_POS_AGGREGATE

SELECT k FROM l GROUP BY 3
----
error GROUP_BY_POS_OUT_OF_RANGE

SELECT k + sum(v) FROM l GROUP BY ALL
----
error UNRESOLVED_ALL_IN_GROUP_BY

SELECT grouping(k) FROM l GROUP BY k
----
error UNSUPPORTED_GROUPING_EXPRESSION

SELECT grouping(v) FROM l GROUP BY CUBE (k)
----
error GROUPING_COLUMN_MISMATCH

SELECT sum(rank() OVER (ORDER BY k)) FROM l
----
error

SELECT 1 + k AS a, 2 > k AS b, count(*) FROM l GROUP BY k + 1, k < 2
----
a int | b boolean | count(1) bigint
2 | true | 2
3 | false | 1
4 | false | 1
6 | false | 2
NULL | NULL | 1

# A constant is a key like any other once it has a name.
SELECT 'x' c, count(*) n FROM range(3) GROUP BY ROLLUP(c)
----
c string | n bigint
'x' | 3
NULL | 3

# Unlike Spark, which also takes the 'x' inside e for the key.
SELECT 'x' c, 'x' d, concat('x', 'y') e, count(*) n FROM range(3) GROUP BY ROLLUP(c)
----
c string | d string | e string | n bigint
'x' | 'x' | 'xy' | 3
NULL | NULL | 'xy' | 3

SELECT 'x' c, 'x' d, count(*) n FROM range(3) GROUP BY CUBE(c, d)
----
c string | d string | n bigint
'x' | 'x' | 3
'x' | 'x' | 3
'x' | 'x' | 3
NULL | NULL | 3

SELECT 'x' c, count(*) n FROM range(3) GROUP BY ROLLUP('x')
----
c string | n bigint
'x' | 3
NULL | 3

SELECT 'x' c, count(*) n FROM range(3) GROUP BY ROLLUP(c) HAVING c IS NULL
----
c string | n bigint
NULL | 3

SELECT upper('x') c, count(*) n FROM range(3) GROUP BY ROLLUP(c)
----
c string | n bigint
'X' | 3
NULL | 3
