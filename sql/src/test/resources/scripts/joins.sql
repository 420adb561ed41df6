include views.sql

SELECT * FROM l JOIN r ON l.k = r.k
----
k int | v int | s string | k int | w int | s string
1 | 10 | 'a' | 1 | 100 | 'a'
1 | 10 | 'a' | 1 | 11 | 'x'
1 | 11 | 'b' | 1 | 100 | 'a'
1 | 11 | 'b' | 1 | 11 | 'x'
3 | NULL | 'c' | 3 | 300 | 'c'
5 | 50 | 'a' | 5 | 5 | 'e'
5 | 50 | 'a' | 5 | 5 | 'e'

SELECT * FROM l LEFT JOIN r ON l.k = r.k
----
k int | v int | s string | k int | w int | s string
1 | 10 | 'a' | 1 | 100 | 'a'
1 | 10 | 'a' | 1 | 11 | 'x'
1 | 11 | 'b' | 1 | 100 | 'a'
1 | 11 | 'b' | 1 | 11 | 'x'
2 | 20 | NULL | NULL | NULL | NULL
3 | NULL | 'c' | 3 | 300 | 'c'
5 | 50 | 'a' | 5 | 5 | 'e'
5 | 50 | 'a' | 5 | 5 | 'e'
NULL | 40 | 'd' | NULL | NULL | NULL

SELECT * FROM l RIGHT OUTER JOIN r ON l.k = r.k
----
k int | v int | s string | k int | w int | s string
1 | 10 | 'a' | 1 | 100 | 'a'
1 | 10 | 'a' | 1 | 11 | 'x'
1 | 11 | 'b' | 1 | 100 | 'a'
1 | 11 | 'b' | 1 | 11 | 'x'
3 | NULL | 'c' | 3 | 300 | 'c'
5 | 50 | 'a' | 5 | 5 | 'e'
5 | 50 | 'a' | 5 | 5 | 'e'
NULL | NULL | NULL | 4 | NULL | NULL
NULL | NULL | NULL | NULL | 40 | 'd'

SELECT * FROM l FULL JOIN r ON l.k = r.k
----
k int | v int | s string | k int | w int | s string
1 | 10 | 'a' | 1 | 100 | 'a'
1 | 10 | 'a' | 1 | 11 | 'x'
1 | 11 | 'b' | 1 | 100 | 'a'
1 | 11 | 'b' | 1 | 11 | 'x'
2 | 20 | NULL | NULL | NULL | NULL
3 | NULL | 'c' | 3 | 300 | 'c'
5 | 50 | 'a' | 5 | 5 | 'e'
5 | 50 | 'a' | 5 | 5 | 'e'
NULL | 40 | 'd' | NULL | NULL | NULL
NULL | NULL | NULL | 4 | NULL | NULL
NULL | NULL | NULL | NULL | 40 | 'd'

SELECT * FROM l LEFT SEMI JOIN r ON l.k = r.k
----
k int | v int | s string
1 | 10 | 'a'
1 | 11 | 'b'
3 | NULL | 'c'
5 | 50 | 'a'
5 | 50 | 'a'

SELECT * FROM l ANTI JOIN r ON l.k = r.k
----
k int | v int | s string
2 | 20 | NULL
NULL | 40 | 'd'

SELECT count(*) FROM l CROSS JOIN r
----
count(1) bigint
42

SELECT l.v, r.w FROM l, r WHERE l.k = r.k AND l.s = r.s
----
v int | w int
10 | 100
NULL | 300

SELECT l.v, r.w FROM l FULL JOIN r ON l.k <=> r.k AND l.s IS NOT DISTINCT FROM r.s
----
v int | w int
10 | 100
11 | NULL
20 | NULL
40 | 40
50 | NULL
50 | NULL
NULL | 11
NULL | 300
NULL | 5
NULL | NULL

SELECT l.v FROM l ANTI JOIN r ON l.k <=> r.k
----
v int
20

# Conditions besides the keys
SELECT l.v, r.w FROM l LEFT JOIN r ON l.k = r.k AND l.v < r.w
----
v int | w int
10 | 100
10 | 11
11 | 100
20 | NULL
40 | NULL
50 | NULL
50 | NULL
NULL | NULL

SELECT l.v, r.w FROM l FULL JOIN r ON l.k = r.k AND l.v < r.w
----
v int | w int
10 | 100
10 | 11
11 | 100
20 | NULL
40 | NULL
50 | NULL
50 | NULL
NULL | 300
NULL | 40
NULL | 5
NULL | NULL
NULL | NULL

SELECT l.v, r.w FROM l FULL JOIN r ON l.k = r.k AND l.v > 10 AND r.w > 10
----
v int | w int
10 | NULL
11 | 100
11 | 11
20 | NULL
40 | NULL
50 | NULL
50 | NULL
NULL | 300
NULL | 40
NULL | 5
NULL | NULL
NULL | NULL

SELECT l.v, r.w FROM l RIGHT JOIN r ON l.k = r.k AND r.w > 50
----
v int | w int
10 | 100
11 | 100
NULL | 11
NULL | 300
NULL | 40
NULL | 5
NULL | NULL

SELECT l.v FROM l SEMI JOIN r ON l.k = r.k AND l.v <> r.w
----
v int
10
11
50
50

SELECT l.v FROM l ANTI JOIN r ON l.k = r.k AND l.v > 10
----
v int
10
20
40
NULL

SELECT l.v, r.w FROM l LEFT JOIN r ON l.k = r.k WHERE r.w IS NULL
----
v int | w int
20 | NULL
40 | NULL

SELECT l.v, r.w FROM l FULL JOIN r ON l.k = r.k WHERE l.v > 10
----
v int | w int
11 | 100
11 | 11
20 | NULL
40 | NULL
50 | 5
50 | 5

SELECT l.v, r.w FROM l FULL JOIN r ON l.k = r.k WHERE coalesce(r.w, 0) < 50 OR l.v = 10
----
v int | w int
10 | 100
10 | 11
11 | 11
20 | NULL
40 | NULL
50 | 5
50 | 5
NULL | 40
NULL | NULL

SELECT l.v, t.one, t.one + 1, t.one IS NULL FROM l LEFT JOIN (SELECT k, 1 AS one FROM r) t ON l.k = t.k
----
v int | one int | (one + 1) int | (one IS NULL) boolean
10 | 1 | 2 | false
10 | 1 | 2 | false
11 | 1 | 2 | false
11 | 1 | 2 | false
20 | NULL | NULL | true
40 | NULL | NULL | true
50 | 1 | 2 | false
50 | 1 | 2 | false
NULL | 1 | 2 | false

SELECT l.v, r.w FROM l JOIN r ON (l.k = r.k AND l.v = 10) OR (l.k = r.k AND r.w = 300)
----
v int | w int
10 | 100
10 | 11
NULL | 300

# No keys
SELECT l.v, r.w FROM l JOIN r ON l.k > r.k + 2
----
v int | w int
50 | 100
50 | 100
50 | 11
50 | 11

SELECT l.v, r.w FROM l FULL JOIN r ON l.v > r.w * 5
----
v int | w int
10 | NULL
11 | NULL
20 | NULL
40 | 5
50 | 5
50 | 5
NULL | 100
NULL | 11
NULL | 300
NULL | 40
NULL | NULL
NULL | NULL

SELECT l.v, r.w FROM l LEFT JOIN r ON l.k = r.k OR l.v = r.w
----
v int | w int
10 | 100
10 | 11
11 | 100
11 | 11
20 | NULL
40 | 40
50 | 5
50 | 5
NULL | 300

SELECT l.v FROM l ANTI JOIN r ON l.v < r.w - 270
----
v int
40
50
50
NULL

SELECT l.v, r.w FROM l FULL JOIN r ON false
----
v int | w int
10 | NULL
11 | NULL
20 | NULL
40 | NULL
50 | NULL
50 | NULL
NULL | 100
NULL | 11
NULL | 300
NULL | 40
NULL | 5
NULL | NULL
NULL | NULL

# Unlike Spark, which refuses this.
SELECT l.v, r.w FROM l LEFT JOIN r ON NULL
----
v int | w int
10 | NULL
11 | NULL
20 | NULL
40 | NULL
50 | NULL
50 | NULL
NULL | NULL

SELECT e.id, b.name FROM e LEFT JOIN VALUES (0, 7, 'low'), (7, 10, 'mid'), (NULL, 99, 'open'), (20, 10, 'empty') AS b(low, high, name) ON e.x BETWEEN b.low AND b.high
----
id int | name string
1 | 'mid'
2 | 'mid'
3 | NULL
4 | NULL
5 | 'low'
6 | 'low'
6 | 'mid'
7 | 'low'
8 | NULL

SELECT a.id, b.id FROM e a JOIN e b ON b.day > a.day AND b.day <= a.day + 2
----
id int | id int
1 | 2
5 | 6
7 | 1
7 | 2
7 | 8
8 | 2

SELECT a.id, b.id FROM f a JOIN f b ON a.d >= b.d AND a.d < b.d + 1
----
id int | id int
1 | 1
1 | 2
2 | 1
2 | 2
7 | 7

# Empty sides
SELECT * FROM l LEFT JOIN none ON l.k = none.k
----
k int | v int | s string | k int | w int | s string
1 | 10 | 'a' | NULL | NULL | NULL
1 | 11 | 'b' | NULL | NULL | NULL
2 | 20 | NULL | NULL | NULL | NULL
3 | NULL | 'c' | NULL | NULL | NULL
5 | 50 | 'a' | NULL | NULL | NULL
5 | 50 | 'a' | NULL | NULL | NULL
NULL | 40 | 'd' | NULL | NULL | NULL

SELECT * FROM none FULL JOIN r ON r.k = none.k
----
k int | w int | s string | k int | w int | s string
NULL | NULL | NULL | 1 | 100 | 'a'
NULL | NULL | NULL | 1 | 11 | 'x'
NULL | NULL | NULL | 3 | 300 | 'c'
NULL | NULL | NULL | 4 | NULL | NULL
NULL | NULL | NULL | 5 | 5 | 'e'
NULL | NULL | NULL | NULL | 40 | 'd'

SELECT * FROM l ANTI JOIN none ON l.k = none.k
----
k int | v int | s string
1 | 10 | 'a'
1 | 11 | 'b'
2 | 20 | NULL
3 | NULL | 'c'
5 | 50 | 'a'
5 | 50 | 'a'
NULL | 40 | 'd'

SELECT count(*) FROM l, none
----
count(1) bigint
0

# Awkward keys
SELECT a.id, b.id FROM f a JOIN f b ON a.d = b.d
----
id int | id int
1 | 1
1 | 2
2 | 1
2 | 2
3 | 3
3 | 4
4 | 3
4 | 4
6 | 6
7 | 7

SELECT a.id, b.id FROM f a JOIN f b ON array(a.d) = array(b.d)
----
id int | id int
1 | 1
1 | 2
2 | 1
2 | 2
3 | 3
3 | 4
4 | 3
4 | 4
5 | 5
6 | 6
7 | 7

SELECT a.id, b.id FROM wide a FULL JOIN wide b ON a.m = b.m
----
id int | id int
1 | 1
1 | 6
2 | 2
2 | 4
3 | 3
4 | 2
4 | 4
5 | NULL
6 | 1
6 | 6
NULL | 5

SELECT a.id, e.id FROM wide a JOIN e ON a.m = e.p
----
id int | id int
1 | 1
6 | 1

SELECT a.id, b.id FROM n a JOIN n b ON a.st = b.st
----
id int | id int
1 | 1
1 | 2
2 | 1
2 | 2
3 | 3
5 | 5

SELECT a.id, b.id FROM n a LEFT JOIN n b ON a.ar <=> b.ar AND a.id <> b.id
----
id int | id int
1 | 2
2 | 1
3 | NULL
4 | NULL
5 | NULL

SELECT l.v, t.c FROM l JOIN VALUES ('01'), ('5') AS t(c) ON l.k = t.c
----
v int | c string
10 | '01'
11 | '01'
50 | '5'
50 | '5'

SELECT l.v, t.id FROM l JOIN range(3) t ON l.k = t.id
----
v int | id bigint
10 | 1
11 | 1
20 | 2

SELECT a.mp, b.ars FROM n a RIGHT JOIN n b ON a.id = b.id + 1
----
mp map<string,int> | ars array<struct<q:int,z:string>>
NULL | NULL
NULL | []
{'a' -> 2, 'b' -> NULL} | [(1, 'u')]
{'c' -> 3} | NULL
{} | [(2, 'v'), NULL]

SELECT l.v, r.w FROM l JOIN r ON (l.k, l.s) = (r.k, r.s)
----
v int | w int
10 | 100
40 | 40
NULL | 300

# USING and NATURAL
SELECT * FROM l JOIN r USING (s, k)
----
s string | k int | v int | w int
'a' | 1 | 10 | 100
'c' | 3 | NULL | 300

SELECT * FROM l RIGHT JOIN r USING (k)
----
k int | v int | s string | w int | s string
1 | 10 | 'a' | 100 | 'a'
1 | 10 | 'a' | 11 | 'x'
1 | 11 | 'b' | 100 | 'a'
1 | 11 | 'b' | 11 | 'x'
3 | NULL | 'c' | 300 | 'c'
4 | NULL | NULL | NULL | NULL
5 | 50 | 'a' | 5 | 'e'
5 | 50 | 'a' | 5 | 'e'
NULL | NULL | NULL | 40 | 'd'

SELECT k, l.k, r.k FROM l FULL JOIN r USING (K)
----
k int | k int | k int
1 | 1 | 1
1 | 1 | 1
1 | 1 | 1
1 | 1 | 1
2 | 2 | NULL
3 | 3 | 3
4 | NULL | 4
5 | 5 | 5
5 | 5 | 5
NULL | NULL | NULL
NULL | NULL | NULL

SELECT r.* FROM l LEFT JOIN r USING (k)
----
k int | w int | s string
1 | 100 | 'a'
1 | 100 | 'a'
1 | 11 | 'x'
1 | 11 | 'x'
3 | 300 | 'c'
5 | 5 | 'e'
5 | 5 | 'e'
NULL | NULL | NULL
NULL | NULL | NULL

SELECT v FROM l LEFT JOIN r USING (k) WHERE r.k IS NULL ORDER BY r.k, v
----
v int
20
40

SELECT * FROM l NATURAL FULL JOIN r
----
k int | s string | v int | w int
1 | 'a' | 10 | 100
1 | 'b' | 11 | NULL
1 | 'x' | NULL | 11
2 | NULL | 20 | NULL
3 | 'c' | NULL | 300
4 | NULL | NULL | NULL
5 | 'a' | 50 | NULL
5 | 'a' | 50 | NULL
5 | 'e' | NULL | 5
NULL | 'd' | 40 | NULL
NULL | 'd' | NULL | 40

SELECT * FROM l SEMI JOIN r USING (s)
----
s string | k int | v int
'a' | 1 | 10
'a' | 5 | 50
'a' | 5 | 50
'c' | 3 | NULL
'd' | NULL | 40

SELECT k, r.k, e.id FROM l FULL JOIN r USING (k) JOIN e ON e.id = r.k + 1
----
k int | k int | id int
1 | 1 | 2
1 | 1 | 2
1 | 1 | 2
1 | 1 | 2
3 | 3 | 4
4 | 4 | 5
5 | 5 | 6
5 | 5 | 6

SELECT k, count(r.k), count(t.k) FROM l LEFT JOIN r USING (k) FULL JOIN (SELECT id AS k FROM e) t USING (k) GROUP BY k
----
k int | count(k) bigint | count(k) bigint
1 | 4 | 4
2 | 0 | 1
3 | 1 | 1
4 | 0 | 1
5 | 2 | 2
6 | 0 | 1
7 | 0 | 1
8 | 0 | 1
NULL | 0 | 0

SELECT * FROM l JOIN r USING (v)
----
error UNRESOLVED_USING_COLUMN_FOR_JOIN

# Several tables
SELECT a.v, b.v FROM l a JOIN l b ON a.k = b.k AND a.v < b.v
----
v int | v int
10 | 11

SELECT l.v, r.w, e.id FROM l, r, e WHERE l.k = e.id AND r.k = e.id AND e.x >= 10
----
v int | w int | id int
10 | 100 | 1
10 | 11 | 1
11 | 100 | 1
11 | 11 | 1
NULL | 300 | 3

SELECT l.v, r.w, e.id FROM l LEFT JOIN (r JOIN e ON r.k = e.id AND e.x > 5) ON l.k = r.k
----
v int | w int | id int
10 | 100 | 1
10 | 11 | 1
11 | 100 | 1
11 | 11 | 1
20 | NULL | NULL
40 | NULL | NULL
50 | NULL | NULL
50 | NULL | NULL
NULL | 300 | 3

SELECT l.v, r.w, e.id FROM l LEFT JOIN r ON l.k = r.k RIGHT JOIN e ON r.k = e.id
----
v int | w int | id int
10 | 100 | 1
10 | 11 | 1
11 | 100 | 1
11 | 11 | 1
50 | 5 | 5
50 | 5 | 5
NULL | 300 | 3
NULL | NULL | 2
NULL | NULL | 4
NULL | NULL | 6
NULL | NULL | 7
NULL | NULL | 8

SELECT l.v, r.w, e.id FROM l, r JOIN e ON l.k = e.id AND r.w = e.x
----
v int | w int | id int
50 | 5 | 5
50 | 5 | 5

SELECT /*+ BROADCAST(l) */ l.v, r.w FROM l LEFT JOIN r ON l.k = r.k
----
v int | w int
10 | 100
10 | 11
11 | 100
11 | 11
20 | NULL
40 | NULL
50 | 5
50 | 5
NULL | 300

SELECT /*+ MERGE(r), SHUFFLE_HASH(x) */ x.v, r.w FROM l x FULL JOIN r ON x.k = r.k
----
v int | w int
10 | 100
10 | 11
11 | 100
11 | 11
20 | NULL
40 | NULL
50 | 5
50 | 5
NULL | 300
NULL | 40
NULL | NULL

SELECT /*+ SHUFFLE_REPLICATE_NL(r) */ l.v, r.w FROM l JOIN r ON l.k = r.k
----
v int | w int
10 | 100
10 | 11
11 | 100
11 | 11
50 | 5
50 | 5
NULL | 300

SELECT * FROM l JOIN r ON l.k
----
error JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE
