include views.sql

# Scalar
SELECT k, (SELECT max(w) FROM r) AS m, (SELECT w FROM none) AS nothing FROM l WHERE v > (SELECT min(w) + 10 FROM r)
----
k int | m int | nothing int
2 | 300 | NULL
5 | 300 | NULL
5 | 300 | NULL
NULL | 300 | NULL

SELECT (SELECT w FROM r)
----
error SCALAR_SUBQUERY_TOO_MANY_ROWS

SELECT (SELECT k, w FROM r)
----
error INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN

SELECT k, (SELECT sum(w) FROM r WHERE r.k = l.k) AS total FROM l
----
k int | total bigint
1 | 111
1 | 111
2 | NULL
3 | 300
5 | 5
5 | 5
NULL | NULL

SELECT k, (SELECT count(*) FROM r WHERE r.k = l.k) AS n, (SELECT coalesce(max(w), -1) + count(w) FROM r WHERE r.k = l.k) AS m FROM l
----
k int | n bigint | m bigint
1 | 2 | 102
1 | 2 | 102
2 | 0 | -1
3 | 1 | 301
5 | 1 | 6
5 | 1 | 6
NULL | 0 | -1

SELECT k FROM l WHERE (SELECT count(*) FROM r WHERE r.k = l.k) = 0
----
k int
2
NULL

SELECT k, (SELECT count(*) FROM r WHERE r.k = l.k GROUP BY r.k) AS n FROM l
----
k int | n bigint
1 | 2
1 | 2
2 | NULL
3 | 1
5 | 1
5 | 1
NULL | NULL

SELECT k, (SELECT count(*) FROM r WHERE r.k = l.k HAVING count(*) < 2) AS n FROM l
----
k int | n bigint
1 | NULL
1 | NULL
2 | 0
3 | 1
5 | 1
5 | 1
NULL | 0

SELECT k, (SELECT count(*) FROM r WHERE r.k < l.k) AS n FROM l
----
k int | n bigint
1 | 0
1 | 0
2 | 2
3 | 2
5 | 4
5 | 4
NULL | 0

SELECT k, (SELECT count(*) FROM r WHERE r.k <=> l.k OR r.w = l.v) AS n FROM l
----
k int | n bigint
1 | 2
1 | 2
2 | 0
3 | 1
5 | 1
5 | 1
NULL | 1

# Unlike Spark, which refuses this.
SELECT k, (SELECT max(w) + l.v FROM r WHERE r.k = l.k) AS m FROM l
----
k int | m int
1 | 110
1 | 111
2 | NULL
3 | NULL
5 | 55
5 | 55
NULL | NULL

SELECT k, (SELECT g FROM e WHERE e.id = l.k) AS g FROM l
----
k int | g string
1 | 'a'
1 | 'a'
2 | 'a'
3 | 'a'
5 | 'b'
5 | 'b'
NULL | NULL

SELECT k, (SELECT w FROM r WHERE r.k = l.k) AS w FROM l
----
error SCALAR_SUBQUERY_TOO_MANY_ROWS

SELECT k, (SELECT w FROM r WHERE r.k = l.k ORDER BY w DESC LIMIT 1) AS w FROM l
----
k int | w int
1 | 100
1 | 100
2 | NULL
3 | 300
5 | 5
5 | 5
NULL | NULL

SELECT k, (SELECT k + v) AS total FROM l
----
k int | total int
1 | 11
1 | 12
2 | 22
3 | NULL
5 | 55
5 | 55
NULL | NULL

# Unlike Spark, which refuses this.
SELECT k, sum(v), (SELECT max(w) FROM r WHERE r.k = l.k) AS m FROM l GROUP BY k
----
k int | sum(v) bigint | m int
1 | 21 | 100
2 | 20 | NULL
3 | NULL | 300
5 | 100 | 5
NULL | 40 | NULL

SELECT sum((SELECT max(w) FROM r WHERE r.k = l.k)) AS total FROM l
----
total bigint
510

SELECT k FROM l GROUP BY k HAVING sum(v) > (SELECT avg(v) FROM l)
----
k int
5
NULL

SELECT k, sum(v + (SELECT min(w) FROM r)) OVER (PARTITION BY k) AS total FROM l
----
k int | total bigint
1 | 31
1 | 31
2 | 25
3 | NULL
5 | 110
5 | 110
NULL | 45

SELECT (SELECT min(w) FROM r) + k AS a, count(*) FROM l GROUP BY a HAVING a > 6 ORDER BY a
----
a int | count(1) bigint
7 | 1
8 | 1
10 | 2

SELECT explode((SELECT array(min(w), max(w)) FROM r)) AS extreme
----
extreme int
300
5

SELECT id, (SELECT count(*) FROM f b WHERE b.d = a.d) AS same FROM f a
----
id int | same bigint
1 | 2
2 | 2
3 | 2
4 | 2
5 | 0
6 | 1
7 | 1

SELECT id, (SELECT max(w) FROM r WHERE r.k = st.x) AS m FROM n
----
id int | m int
1 | 100
2 | 100
3 | NULL
4 | NULL
5 | NULL

# IN
SELECT k FROM l WHERE k IN (SELECT k FROM r)
----
k int
1
1
3
5
5

SELECT k FROM l WHERE k NOT IN (SELECT k FROM r)
----
k int

SELECT k FROM l WHERE k NOT IN (SELECT k FROM r WHERE k IS NOT NULL)
----
k int
2

SELECT k FROM l WHERE k NOT IN (SELECT k FROM none)
----
k int
1
1
2
3
5
5
NULL

SELECT k, k IN (SELECT k FROM r WHERE k > 1) AS a, k IN (SELECT k FROM none) AS b FROM l WHERE k IS NOT NULL
----
k int | a boolean | b boolean
1 | false | false
1 | false | false
2 | false | false
3 | true | false
5 | true | false
5 | true | false

SELECT k FROM l WHERE k IN (SELECT k FROM r WHERE w > 200) OR v = 20
----
k int
2
3

SELECT k FROM l WHERE k NOT IN (SELECT k FROM r WHERE w <> 5) OR v = 10
----
k int
1

SELECT k, s FROM l WHERE (k, s) IN (SELECT k, s FROM r)
----
k int | s string
1 | 'a'
3 | 'c'

SELECT k, s FROM l WHERE (k, s) NOT IN (SELECT k, s FROM r)
----
k int | s string
1 | 'b'
5 | 'a'
5 | 'a'

SELECT k, v FROM l WHERE v NOT IN (SELECT w FROM r WHERE r.k = l.k)
----
k int | v int
1 | 10
2 | 20
5 | 50
5 | 50
NULL | 40

SELECT k, v FROM l WHERE s IN (SELECT s FROM r WHERE r.w > l.v)
----
k int | v int
1 | 10
5 | 50
5 | 50

SELECT k FROM l WHERE k IN (SELECT count(*) FROM r WHERE r.s = l.s)
----
k int
1

SELECT k FROM l WHERE k IN (SELECT id * 1.0 FROM range(3))
----
k int
1
1
2

SELECT k FROM l WHERE (k, s) IN ((1, 'a'), (3, 'c'))
----
k int
1
3

SELECT k FROM l WHERE k IN (SELECT k, w FROM r)
----
error DATATYPE_MISMATCH.IN_SUBQUERY_LENGTH_MISMATCH

# EXISTS
SELECT k FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.k = l.k)
----
k int
1
1
3
5
5

SELECT k FROM l WHERE NOT EXISTS (SELECT * FROM r WHERE r.k = l.k AND r.w <> l.v)
----
k int
2
3
NULL

SELECT k FROM l WHERE EXISTS (SELECT 1 FROM none) OR NOT EXISTS (SELECT 1 FROM r WHERE r.w < l.v)
----
k int
3

SELECT k, EXISTS (SELECT 1 FROM r WHERE r.k = l.k) AS found FROM l
----
k int | found boolean
1 | true
1 | true
2 | false
3 | true
5 | true
5 | true
NULL | false

SELECT k FROM l WHERE EXISTS (SELECT count(*) FROM r WHERE r.k = l.k)
----
k int
1
1
2
3
5
5
NULL

SELECT k FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.k = l.k GROUP BY s HAVING max(w) > 99)
----
k int
1
1
3

SELECT k FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.k = l.k AND EXISTS (SELECT 1 FROM e WHERE e.x = r.w))
----
k int
5
5

SELECT k FROM l WHERE EXISTS (SELECT 1 FROM r WHERE r.k = l.k AND w > 200 UNION ALL SELECT 1 FROM e WHERE e.x = l.v)
----
k int
1
3

SELECT k FROM l WHERE EXISTS (SELECT 1 FROM r LEFT JOIN e ON r.w = e.x WHERE r.k = l.k AND e.id IS NULL LIMIT 1)
----
k int
1
1
3

SELECT k FROM l GROUP BY k HAVING EXISTS (SELECT 1 FROM r WHERE r.w = max(l.v))
----
k int
1
NULL

SELECT l.v, r.w FROM l LEFT JOIN r ON l.k = r.k AND EXISTS (SELECT 1 FROM e WHERE e.x = r.w)
----
v int | w int
10 | NULL
11 | NULL
20 | NULL
40 | NULL
50 | 5
50 | 5
NULL | NULL

SELECT k FROM l WHERE EXISTS (WITH m AS (SELECT * FROM r WHERE r.k = l.k) SELECT 1 FROM m WHERE w > 99)
----
k int
1
1
3

# LATERAL
SELECT l.v, t.* FROM l, LATERAL (SELECT w, v + w AS total FROM r WHERE r.k = l.k) t
----
v int | w int | total int
10 | 100 | 110
10 | 11 | 21
11 | 100 | 111
11 | 11 | 22
50 | 5 | 55
50 | 5 | 55
NULL | 300 | NULL

SELECT l.v, t.* FROM l LEFT JOIN LATERAL (SELECT w FROM r WHERE r.k = l.k ORDER BY w LIMIT 1) t ON true
----
v int | w int
10 | 11
11 | 11
20 | NULL
40 | NULL
50 | 5
50 | 5
NULL | 300

SELECT l.v, n FROM l JOIN LATERAL (SELECT count(*) AS n FROM r WHERE r.k > l.k) ON n < 3
----
v int | n bigint
40 | 0
50 | 0
50 | 0
NULL | 2

SELECT * FROM l, LATERAL (SELECT k + 1 AS a), LATERAL (SELECT a * 2 AS b, l.s)
----
k int | v int | s string | a int | b int | s string
1 | 10 | 'a' | 2 | 4 | 'a'
1 | 11 | 'b' | 2 | 4 | 'b'
2 | 20 | NULL | 3 | 6 | NULL
3 | NULL | 'c' | 4 | 8 | 'c'
5 | 50 | 'a' | 6 | 12 | 'a'
5 | 50 | 'a' | 6 | 12 | 'a'
NULL | 40 | 'd' | NULL | NULL | 'd'

SELECT l.v, t.* FROM l, LATERAL (SELECT w, rank() OVER (ORDER BY w) AS place FROM r WHERE r.k = l.k) t
----
v int | w int | place int
10 | 100 | 2
10 | 11 | 1
11 | 100 | 2
11 | 11 | 1
50 | 5 | 1
50 | 5 | 1
NULL | 300 | 1

SELECT l.v, t.* FROM l, LATERAL (SELECT DISTINCT g FROM e WHERE e.x < l.v) t
----
v int | g string
10 | 'b'
10 | NULL
11 | 'a'
11 | 'b'
11 | NULL
20 | 'a'
20 | 'b'
20 | NULL
40 | 'a'
40 | 'b'
40 | NULL
50 | 'a'
50 | 'a'
50 | 'b'
50 | 'b'
50 | NULL
50 | NULL

SELECT * FROM l, (SELECT * FROM r WHERE r.k = l.k)
----
error UNRESOLVED_COLUMN.WITH_SUGGESTION

# Among results, an unknown answer is false.
SELECT k, k IN (SELECT k FROM r) AS a, k NOT IN (SELECT k FROM r) AS b, (k, v) IN (SELECT k, w FROM r) AS c FROM l
----
k int | a boolean | b boolean | c boolean
1 | true | false | false
1 | true | false | true
2 | false | false | false
3 | true | false | false
5 | true | false | false
5 | true | false | false
NULL | false | false | false
