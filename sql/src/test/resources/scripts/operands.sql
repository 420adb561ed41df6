# An operand is evaluated once, however often the meaning of a construct mentions it.
CREATE TEMP VIEW r AS SELECT id FROM range(0, 10000, 1, 1)

SELECT count(*) AS n FROM r WHERE monotonically_increasing_id() BETWEEN 10 AND 19
----
n bigint
10

SELECT count(*) AS n FROM r WHERE rand(1) BETWEEN 0.4 AND 0.6
----
n bigint
1942

SELECT count(*) AS n FROM r WHERE rand(1) NOT BETWEEN 0.4 AND 0.6
----
n bigint
8058

SELECT count(x) AS n, min(x) AS least FROM (SELECT nullif(int(rand(1) * 3), 0) AS x FROM r)
----
n bigint | least int
6621 | 1

# Unlike Spark, which draws twice here.
SELECT count(x) AS n, min(x) AS least FROM (SELECT nullifzero(int(rand(1) * 3)) AS x FROM r)
----
n bigint | least int
6621 | 1

SELECT count(*) AS n FROM r WHERE int(rand(1) * 4) IN (id % 2, 3)
----
n bigint
5022

SELECT count(*) AS n FROM r WHERE string(int(rand(1) * 4)) LIKE ANY ('0', '1')
----
n bigint
5007

SELECT count(*) AS n FROM r WHERE string(int(rand(1) * 4)) NOT LIKE ALL ('0', '1')
----
n bigint
4993

# Unlike Spark, which draws again for each WHEN.
SELECT count(CASE int(rand(1) * 2) WHEN 0 THEN 'a' WHEN 1 THEN 'b' END) AS n FROM r
----
n bigint
10000

# Unlike Spark, which draws twice here.
SELECT count_if(isnan(x)) AS n FROM (SELECT nanvl(if(rand(1) < 0.5, double('NaN'), 1D), 2D) AS x FROM r)
----
n bigint
0

SELECT count_if(a <> b) AS n FROM r LATERAL VIEW json_tuple(replace('{"a":x,"b":x}', 'x', string(int(rand(1) * 9))), 'a', 'b') j AS a, b
----
n bigint
0

SELECT count_if(map_keys(m)[0] <> map_values(m)[0] + 1) AS n
FROM (SELECT transform_keys(map_from_entries(transform(array(int(rand(1) * 9)), x -> struct(x, x))), (k, v) -> k + 1) AS m FROM r)
----
n bigint
0

SELECT sum(int(x * 1000)) AS n FROM (SELECT nullif(id % 2, 0) * rand(1) AS x FROM r)
----
n bigint
2500887

SELECT count_if(x <= 0.5) AS n FROM (SELECT id, rand(1) AS x FROM r GROUP BY id HAVING x > 0.5)
----
n bigint
0

SELECT count_if(x <> y) AS n FROM (SELECT rand(1) AS x, x AS y FROM r)
----
n bigint
0

SELECT nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(id % 9, 1), 2), 3), 4), 5), 6), 7), 8) AS k, count(*) AS n FROM r
GROUP BY nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(id % 9, 1), 2), 3), 4), 5), 6), 7), 8)
----
k bigint | n bigint
0 | 1112
NULL | 8888

SELECT id, CASE (SELECT max(id) FROM r WHERE id < t.id) WHEN 0 THEN 'a' WHEN 1 THEN 'b' END AS x FROM range(3) t
----
id bigint | x string
0 | NULL
1 | 'a'
2 | 'b'

WITH t AS (SELECT id, uuid() AS u FROM r) SELECT count(*) AS n FROM t a JOIN t b ON a.id = b.id WHERE a.u <> b.u
----
n bigint
0

WITH t AS (SELECT k, rand() AS x FROM (SELECT id % 500 AS k, max(repeat('x', 900)) AS wide FROM r GROUP BY 1))
SELECT count(*) AS n FROM t WHERE k < 100 AND x IN (SELECT x FROM t WHERE k >= 50)
----
n bigint
50
