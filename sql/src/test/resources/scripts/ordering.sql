include views.sql

SELECT k, v FROM l ORDER BY k, v DESC
----
k int | v int
NULL | 40
1 | 11
1 | 10
2 | 20
3 | NULL
5 | 50
5 | 50

SELECT k, v FROM l ORDER BY k DESC NULLS FIRST, v NULLS LAST
----
k int | v int
NULL | 40
5 | 50
5 | 50
3 | NULL
2 | 20
1 | 10
1 | 11

SELECT s FROM l ORDER BY v * -1, k
----
s string
'c'
'a'
'a'
'd'
NULL
'b'
'a'

SELECT v AS k, k AS v FROM l ORDER BY k, v
----
k int | v int
NULL | 3
10 | 1
11 | 1
20 | 2
40 | NULL
50 | 5
50 | 5

SELECT v AS k FROM l ORDER BY l.k, 1
----
k int
40
10
11
20
NULL
50
50

SELECT k + 1 AS a FROM l ORDER BY a + v, a
----
a int
NULL
4
2
2
3
6
6

SELECT s, k FROM l ORDER BY ALL DESC
----
s string | k int
'd' | NULL
'c' | 3
'b' | 1
'a' | 5
'a' | 5
'a' | 1
NULL | 2

# Unlike Spark, which refuses this.
SELECT DISTINCT k + 1 FROM l ORDER BY k + 1 DESC
----
(k + 1) int
6
4
3
2
NULL

# Unlike Spark, which refuses this.
SELECT DISTINCT l.k AS a FROM l ORDER BY l.k
----
a int
NULL
1
2
3
5

SELECT DISTINCT k FROM l ORDER BY v
----
error UNRESOLVED_COLUMN.WITH_SUGGESTION

SELECT k FROM l GROUP BY k ORDER BY sum(v) DESC, k
----
k int
5
NULL
1
2
3

SELECT sum(v) AS total FROM l GROUP BY k ORDER BY k
----
total bigint
40
21
20
NULL
100

# Unlike Spark, which refuses this.
SELECT k, sum(v) AS v FROM l GROUP BY k ORDER BY sum(v), k
----
k int | v bigint
3 | NULL
2 | 20
1 | 21
NULL | 40
5 | 100

SELECT k FROM l GROUP BY k ORDER BY v
----
error UNRESOLVED_COLUMN.WITH_SUGGESTION

# Unlike Spark, which refuses this.
SELECT id FROM e ORDER BY row_number() OVER (PARTITION BY g ORDER BY id DESC), id
----
id int
4
6
8
3
5
7
2
1

# Unlike Spark, which refuses this.
SELECT k FROM l ORDER BY (SELECT max(id) FROM e WHERE e.id < l.k) DESC, k
----
k int
5
5
3
2
NULL
1
1

SELECT k FROM l ORDER BY 2
----
error ORDER_BY_POS_OUT_OF_RANGE

SELECT id, d FROM f ORDER BY d, id DESC
----
id int | d double
5 | NULL
7 | -1.5
2 | -0.0
1 | 0.0
6 | Infinity
4 | NaN
3 | NaN

SELECT id FROM f ORDER BY d DESC, id
----
id int
3
4
6
1
2
7
5

SELECT id FROM wide ORDER BY m DESC, id
----
id int
2
4
1
6
3
5

SELECT id FROM n ORDER BY st, id
----
id int
4
3
1
2
5

SELECT id FROM n ORDER BY ar DESC, id
----
id int
1
2
3
4
5

SELECT id FROM n ORDER BY mp
----
error DATATYPE_MISMATCH.INVALID_ORDERING_TYPE

SELECT s FROM VALUES ('b'), ('B'), (''), ('é'), ('😀'), ('ｚ'), ('abcdefghij'), ('abcdefghi'), (NULL) AS t(s) ORDER BY s
----
s string
NULL
''
'B'
'abcdefghi'
'abcdefghij'
'b'
'é'
'ｚ'
'😀'

SELECT k FROM none ORDER BY k LIMIT 1
----
k int

SELECT id FROM e ORDER BY id DESC LIMIT 3
----
id int
8
7
6

SELECT id FROM e ORDER BY id LIMIT 1 + 2 OFFSET 6
----
id int
7
8

SELECT id FROM e ORDER BY id LIMIT ALL OFFSET 5
----
id int
6
7
8

SELECT id FROM e LIMIT 0
----
id int

SELECT id FROM (SELECT id FROM e ORDER BY id LIMIT 4) WHERE id > 2
----
id int
3
4

SELECT count(*) FROM (SELECT * FROM e LIMIT 5)
----
count(1) bigint
5

SELECT count(*) FROM e TABLESAMPLE (3 ROWS)
----
count(1) bigint
3

SELECT count(*) FROM e TABLESAMPLE (100 PERCENT) REPEATABLE (1)
----
count(1) bigint
8

(SELECT id FROM e WHERE id < 4) ORDER BY x DESC, id
----
id int
3
1
2

SELECT id FROM e LIMIT -1
----
error INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE

SELECT id FROM e LIMIT 1.5
----
error INVALID_LIMIT_LIKE_EXPRESSION.DATA_TYPE

SELECT id FROM e LIMIT NULL
----
error INVALID_LIMIT_LIKE_EXPRESSION.DATA_TYPE

SELECT id FROM e DISTRIBUTE BY g SORT BY x
----
id int
1
2
3
4
5
6
7
8

SELECT id, g FROM e CLUSTER BY g
----
id int | g string
1 | 'a'
2 | 'a'
3 | 'a'
4 | 'a'
5 | 'b'
6 | 'b'
7 | NULL
8 | NULL

SELECT /*+ REPARTITION(3, g), COALESCE(1), UNKNOWN(x) */ id, g FROM e ORDER BY x, id
----
id int | g string
4 | 'a'
8 | NULL
7 | NULL
5 | 'b'
6 | 'b'
1 | 'a'
2 | 'a'
3 | 'a'
