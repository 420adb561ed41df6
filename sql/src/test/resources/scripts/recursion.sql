CREATE TEMP VIEW staff AS VALUES (1, NULL, 'Ann'), (2, 1, 'Bob'), (3, 1, 'Cy'), (4, 3, 'Di'), (5, 9, 'Ed') AS staff(id, boss, name)

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4) SELECT a.i, b.i FROM n a JOIN n b ON a.i = 2 * b.i
----
i int | i int
2 | 1
4 | 2

WITH RECURSIVE top AS (SELECT * FROM staff WHERE boss IS NULL),
  chain AS (SELECT id, name AS path, 0 AS depth FROM top UNION ALL SELECT s.id, path || '/' || s.name, depth + 1 FROM chain c JOIN staff s ON s.boss = c.id)
SELECT * FROM chain
----
id int | path string | depth int
1 | 'Ann' | 0
2 | 'Ann/Bob' | 1
3 | 'Ann/Cy' | 1
4 | 'Ann/Cy/Di' | 2

WITH RECURSIVE n(i) AS (SELECT 1L UNION ALL SELECT 7 UNION ALL SELECT NULL FROM n WHERE i = 7) SELECT * FROM n
----
i bigint
1
7
NULL

WITH RECURSIVE n(i) AS (SELECT id FROM staff WHERE false UNION ALL SELECT i FROM n) SELECT count(*) FROM n
----
count(1) bigint
0

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1L FROM n WHERE i < 3) SELECT * FROM n
----
error CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE

WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i FROM n) SELECT * FROM n
----
error UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE

# A limit ends a recursion that nothing else would.
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) SELECT n * 2 AS m FROM t LIMIT 3 OFFSET 1
----
m int
4
6
8

set spark.sql.cteRecursionLevelLimit = 3

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) SELECT * FROM n
----
i int
1
2
3

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4) SELECT * FROM n
----
error RECURSION_LEVEL_LIMIT_EXCEEDED

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT * FROM n
----
error RECURSION_LEVEL_LIMIT_EXCEEDED
