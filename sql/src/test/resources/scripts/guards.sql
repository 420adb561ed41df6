# Nothing fails on a row that the query had removed by then.
CREATE TEMP VIEW f AS SELECT id AS k, if(id % 100 = 7, 'bad', string(id % 3)) AS s FROM range(1000)

CREATE TEMP VIEW d1 AS SELECT id AS k FROM range(100000) WHERE id % 100 <> 7

CREATE TEMP VIEW d2 AS VALUES (1) AS d2(n)

SELECT count(*) AS n FROM f JOIN d1 USING (k) JOIN d2 ON int(s) = n
----
n bigint
329

SELECT count(*) AS n FROM f JOIN d2 ON int(s) = n
----
error CAST_INVALID_INPUT

# Unlike Spark, which moves the condition below the join, and fails.
SELECT count(*) AS n FROM f JOIN d1 USING (k) WHERE int(s) = 1
----
n bigint
329

SELECT count(*) AS n FROM f JOIN range(10) r ON k = id WHERE int(s) = 1
----
error CAST_INVALID_INPUT

SELECT t.k, t.v
FROM (SELECT l.id AS k, 10 div coalesce(r.x, 0) AS v
      FROM range(10) l LEFT JOIN (SELECT id, 1 AS x FROM range(100000)) r ON l.id = r.id) t
JOIN VALUES (0L), (1L), (2L), (3L), (4L), (9L) AS d(k) ON t.k = d.k
----
k bigint | v bigint
0 | 10
1 | 10
2 | 10
3 | 10
4 | 10
9 | 10

SELECT count(*) AS n FROM (SELECT id, id % 1000 AS x FROM range(1000)) a
JOIN range(1, 100000) ok ON a.id = ok.id
JOIN (SELECT id, id % 7 AS y FROM range(1000) WHERE id % 100 = 0) b
  ON a.id = b.id AND 1000 div (a.x + b.y) >= 0
----
n bigint
9

SELECT x FROM VALUES (0), (5) AS t(x)
WHERE x - (SELECT min(y) FROM VALUES (0), (5) AS u(y)) <> 0 AND 10 div x > 1
----
x int
5

# Unlike Spark, which tests the last condition first, and fails.
SELECT id FROM range(3) WHERE id IN (SELECT id FROM range(1, 9)) AND 10 div id > 5
----
id bigint
1

# Unlike Spark, which derives a condition on b alone, and fails.
SELECT count(*) AS n FROM (SELECT id AS k FROM range(2)) a JOIN (SELECT id % 3 AS k, id % 3 - 2 AS z FROM range(300)) b ON a.k = b.k AND a.k > 10 div b.z
----
n bigint
200

# Unlike Spark, which computes the common part for every row, and fails.
SELECT n + 10 div z AS a, n - 10 div z AS b FROM (SELECT nullif(id, 0) AS n, id AS z FROM range(3))
----
a bigint | b bigint
11 | -9
7 | -3
NULL | NULL

SELECT 10 div (5 - id) AS x FROM range(0, 10, 1, 1) LIMIT 3
----
x bigint
2
2
3

SELECT id FROM range(0, 10, 1, 1) WHERE 10 div (5 - id) > 2 LIMIT 2
----
id bigint
2
3

SELECT 10 div (5 - id) AS x FROM range(0, 10, 1, 1) LIMIT 6
----
error DIVIDE_BY_ZERO

each FROM VALUES (array(1, 0)), (array(-1, 2, 0)), (array(NULL, 1, 0)), (array()), (NULL) AS t(a)
exists(a, e -> 2 div e > 0) AS x ==> boolean: true | true | true | false | NULL
forall(a, e -> 2 div e < 0) AS x ==> boolean: false | false | false | true | NULL
exists(a, e -> 2 div e > 5) AS x ==> error DIVIDE_BY_ZERO ~~ boolean: NULL | NULL | NULL | false | NULL

each FROM VALUES (0), (1) AS t(z)
elt(z + 1, 'a', string(1 div z)) AS x ==> string: 'a' | '1'
