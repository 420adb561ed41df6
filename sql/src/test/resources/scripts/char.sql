# Padding does not count where a CHAR column is compared.
CREATE TABLE c2 (c CHAR(2), n INT) USING parquet

CREATE TABLE c3 (c CHAR(3), v VARCHAR(3)) USING parquet

INSERT INTO c2 VALUES ('a', 1), ('b', 2)

INSERT INTO c3 VALUES ('a', 'a')

SELECT n FROM c2 WHERE EXISTS (SELECT 1 FROM c3 WHERE c3.c = c2.c)
----
n int
1

SELECT n FROM c2 WHERE EXISTS (SELECT 1 FROM c3 WHERE c2.c = 'a')
----
n int
1

SELECT n, (SELECT count(*) FROM c3 WHERE c3.c = c2.c) AS m FROM c2
----
n int | m bigint
1 | 1
2 | 0

SELECT n FROM c2, LATERAL (SELECT 1 FROM c3 WHERE c2.c = c3.c)
----
n int
1

SELECT n FROM c2 JOIN c3 USING (c)
----
n int
1

SELECT n FROM c2 NATURAL JOIN c3
----
n int
1

# Unlike Spark, which forgets the padding here.
SELECT n FROM c2 WHERE c IN (SELECT c FROM c3)
----
n int
1

SELECT n FROM c2 WHERE c = concat('a', '')
----
n int
1

# Unlike Spark, which forgets the padding here.
SELECT n FROM c2 WHERE c IN ('a', upper('x'), NULL)
----
n int
1

# Unlike Spark, which forgets the padding here.
SELECT n FROM c2 WHERE c BETWEEN 'a' AND 'a'
----
n int
1

SELECT n, CASE c WHEN 'a' THEN 1 END AS x FROM c2
----
n int | x int
1 | 1
2 | NULL

SELECT n, equal_null(c, 'a') AS x FROM c2
----
n int | x boolean
1 | true
2 | false

SELECT n FROM c2 JOIN c3 ON c2.c = c3.v
----
n int

SELECT c AS d FROM c2 GROUP BY c HAVING d = 'a'
----
d string
'a '

SELECT c AS d, d = 'a' AS x FROM c2
----
d string | x boolean
'a ' | true
'b ' | false

SELECT n, decode(c, 'a', 'yes', 'no') AS x FROM c2
----
n int | x string
1 | 'yes'
2 | 'no'

CREATE TABLE nested (s STRUCT<c: CHAR(2)>, t STRUCT<c: CHAR(3)>, a ARRAY<CHAR(2)>, b ARRAY<CHAR(3)>, m MAP<CHAR(2), VARCHAR(1)>) USING parquet

INSERT INTO nested VALUES (struct('é'), struct('é'), array('a', NULL), array('a', NULL), map('k', 'v  ')), (NULL, NULL, NULL, NULL, NULL)

SELECT s, a, m, s = t AS x, a = b AS y, s.c = 'é' AS z FROM nested
----
s struct<c:string> | a array<string> | m map<string,string> | x boolean | y boolean | z boolean
('é ') | ['a ', NULL] | {'k ' -> 'v'} | true | true | false
NULL | NULL | NULL | NULL | NULL | NULL

INSERT INTO nested VALUES (NULL, NULL, array('abc'), NULL, NULL)
----
error EXCEED_LIMIT_LENGTH

DROP TABLE nested

DROP TABLE c2

DROP TABLE c3
