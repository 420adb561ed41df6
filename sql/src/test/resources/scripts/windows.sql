include views.sql

SELECT id, row_number() OVER (PARTITION BY g ORDER BY x, id), rank() OVER (PARTITION BY g ORDER BY x), dense_rank() OVER (ORDER BY x DESC) FROM e
----
id int | row_number() OVER (PARTITION BY g ORDER BY x ASC NULLS FIRST, id ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) int | RANK() OVER (PARTITION BY g ORDER BY x ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) int | DENSE_RANK() OVER (ORDER BY x DESC NULLS LAST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) int
1 | 2 | 2 | 2
2 | 3 | 2 | 2
3 | 4 | 4 | 1
4 | 1 | 1 | 6
5 | 1 | 1 | 4
6 | 2 | 2 | 3
7 | 2 | 2 | 5
8 | 1 | 1 | 6

SELECT id, ntile(3) OVER (ORDER BY id), percent_rank() OVER (PARTITION BY g ORDER BY x), cume_dist() OVER (PARTITION BY g ORDER BY x NULLS LAST) FROM e
----
id int | ntile(3) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) int | PERCENT_RANK() OVER (PARTITION BY g ORDER BY x ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) double | cume_dist() OVER (PARTITION BY g ORDER BY x ASC NULLS LAST RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) double
1 | 1 | 0.333333333333 | 0.5
2 | 1 | 0.333333333333 | 0.5
3 | 1 | 1.0 | 0.75
4 | 2 | 0.0 | 1.0
5 | 2 | 0.0 | 0.5
6 | 2 | 1.0 | 1.0
7 | 3 | 1.0 | 0.5
8 | 3 | 0.0 | 1.0

SELECT id, lag(x) OVER w, lead(x, 2, -1) OVER w, lag(p, 0) OVER w AS same, lead(g, 1, id) OVER w AS other FROM e WINDOW w AS (PARTITION BY g ORDER BY id)
----
id int | lag(x, 1, NULL) OVER (PARTITION BY g ORDER BY id ASC NULLS FIRST ROWS BETWEEN -1 FOLLOWING AND -1 FOLLOWING) int | lead(x, 2, -1) OVER (PARTITION BY g ORDER BY id ASC NULLS FIRST ROWS BETWEEN 2 FOLLOWING AND 2 FOLLOWING) int | same decimal(3,2) | other string
1 | NULL | 30 | 1.50 | 'a'
2 | 10 | NULL | NULL | 'a'
3 | 10 | -1 | 2.25 | 'a'
4 | 30 | -1 | 4.00 | '4'
5 | NULL | -1 | 0.10 | 'b'
6 | 5 | -1 | 0.20 | '6'
7 | NULL | -1 | NULL | NULL
8 | 1 | -1 | 9.99 | '8'

SELECT id, lag(p) IGNORE NULLS OVER w AS a, lead(p, 2) IGNORE NULLS OVER w AS b, last(p, true) OVER w AS c, first_value(p) IGNORE NULLS OVER w AS d, nth_value(p, 2) OVER w AS e, nth_value(p, 2) IGNORE NULLS OVER w AS f FROM e WINDOW w AS (ORDER BY id DESC)
----
id int | a decimal(3,2) | b decimal(3,2) | c decimal(3,2) | d decimal(3,2) | e decimal(3,2) | f decimal(3,2)
1 | 2.25 | NULL | 1.50 | 9.99 | NULL | 0.20
2 | 2.25 | NULL | 2.25 | 9.99 | NULL | 0.20
3 | 4.00 | NULL | 2.25 | 9.99 | NULL | 0.20
4 | 0.10 | 1.50 | 4.00 | 9.99 | NULL | 0.20
5 | 0.20 | 2.25 | 0.10 | 9.99 | NULL | 0.20
6 | 9.99 | 4.00 | 0.20 | 9.99 | NULL | 0.20
7 | 9.99 | 0.10 | 9.99 | 9.99 | NULL | NULL
8 | NULL | 0.10 | 9.99 | 9.99 | NULL | NULL

SELECT id, sum(x) OVER (), count(*) OVER (PARTITION BY g), sum(x) OVER (PARTITION BY g ORDER BY x), avg(p) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) FROM e
----
id int | sum(x) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) bigint | count(1) OVER (PARTITION BY g ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) bigint | sum(x) OVER (PARTITION BY g ORDER BY x ASC NULLS FIRST RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) bigint | avg(p) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) decimal(7,6)
1 | 63 | 4 | 20 | 1.500000
2 | 63 | 4 | 20 | 1.500000
3 | 63 | 4 | 50 | 1.875000
4 | 63 | 4 | NULL | 2.583333
5 | 63 | 2 | 5 | 1.962500
6 | 63 | 2 | 12 | 1.610000
7 | 63 | 2 | 1 | 1.610000
8 | 63 | 2 | NULL | 3.006667

# ROWS
SELECT id, sum(x) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING), min(x) OVER (ORDER BY id ROWS 2 PRECEDING), count(x) OVER (ORDER BY id ROWS CURRENT ROW) FROM e
----
id int | sum(x) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) bigint | min(x) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN 2 PRECEDING AND CURRENT ROW) int | count(x) OVER (ORDER BY id ASC NULLS FIRST ROWS BETWEEN CURRENT ROW AND CURRENT ROW) bigint
1 | 20 | 10 | 1
2 | 50 | 10 | 1
3 | 40 | 10 | 1
4 | 35 | 10 | 0
5 | 12 | 5 | 1
6 | 13 | 5 | 1
7 | 8 | 1 | 1
8 | 1 | 1 | 0

SELECT id, max(g) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS a, sum(p) OVER (PARTITION BY g ORDER BY id ROWS BETWEEN 2 FOLLOWING AND 3 FOLLOWING) AS b, count(*) OVER (PARTITION BY g ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING) AS c, last(x) OVER (ORDER BY id ROWS BETWEEN 3 PRECEDING AND 1 PRECEDING) AS d, first(x) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) AS e FROM e
----
id int | a string | b decimal(13,2) | c bigint | d int | e int
1 | 'b' | 6.25 | 0 | NULL | 10
2 | 'b' | 4.00 | 0 | 10 | 30
3 | 'b' | NULL | 1 | 10 | NULL
4 | 'b' | NULL | 2 | 30 | 5
5 | 'b' | NULL | 0 | NULL | 7
6 | 'b' | NULL | 0 | 5 | 1
7 | NULL | NULL | 0 | 7 | NULL
8 | NULL | NULL | 0 | 1 | NULL

SELECT id, collect_list(x) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 2147483647 FOLLOWING) AS rest FROM e
----
id int | rest array<int>
1 | [10, 10, 30, 5, 7, 1]
2 | [10, 10, 30, 5, 7, 1]
3 | [10, 30, 5, 7, 1]
4 | [30, 5, 7, 1]
5 | [5, 7, 1]
6 | [5, 7, 1]
7 | [7, 1]
8 | [1]

# RANGE
SELECT id, count(*) OVER (ORDER BY x RANGE BETWEEN 3 PRECEDING AND CURRENT ROW), sum(id) OVER (ORDER BY x DESC RANGE BETWEEN 3 PRECEDING AND 2 FOLLOWING) AS b, sum(id) OVER (ORDER BY x NULLS LAST RANGE BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) AS c, sum(id) OVER (ORDER BY x RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS d FROM e
----
id int | count(1) OVER (ORDER BY x ASC NULLS FIRST RANGE BETWEEN 3 PRECEDING AND CURRENT ROW) bigint | b bigint | c bigint | d bigint
1 | 3 | 3 | 15 | 30
2 | 3 | 3 | 15 | 30
3 | 1 | 3 | 12 | 33
4 | 2 | 12 | 12 | 12
5 | 1 | 11 | 24 | 19
6 | 2 | 14 | 18 | 24
7 | 1 | 7 | 29 | 12
8 | 2 | 12 | 12 | 12

SELECT id, sum(id) OVER (ORDER BY g, x RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS a, sum(id) OVER (ORDER BY g RANGE CURRENT ROW) AS b FROM e
----
id int | a bigint | b bigint
1 | 17 | 10
2 | 17 | 10
3 | 14 | 10
4 | 21 | 10
5 | 11 | 11
6 | 6 | 11
7 | 28 | 15
8 | 36 | 15

SELECT id, count(*) OVER (ORDER BY day RANGE 1 PRECEDING) AS a, count(*) OVER (ORDER BY day RANGE BETWEEN INTERVAL 1 MONTH PRECEDING AND CURRENT ROW) AS b, count(*) OVER (ORDER BY timestamp(day) DESC RANGE BETWEEN CURRENT ROW AND INTERVAL 25 HOURS FOLLOWING) AS c, count(*) OVER (ORDER BY p RANGE 0.75 PRECEDING) AS d FROM e
----
id int | a bigint | b bigint | c bigint | d bigint
1 | 3 | 3 | 3 | 1
2 | 3 | 4 | 3 | 2
3 | 1 | 5 | 1 | 2
4 | 1 | 1 | 1 | 1
5 | 1 | 2 | 1 | 1
6 | 2 | 2 | 2 | 2
7 | 1 | 1 | 1 | 2
8 | 3 | 3 | 3 | 1

SELECT id, count(*) OVER (ORDER BY d RANGE BETWEEN 2 PRECEDING AND 2 FOLLOWING) AS near, rank() OVER (ORDER BY d) AS place, count(*) OVER (PARTITION BY d) AS same FROM f
----
id int | near bigint | place int | same bigint
1 | 3 | 3 | 2
2 | 3 | 3 | 2
3 | 2 | 6 | 2
4 | 2 | 6 | 2
5 | 1 | 1 | 1
6 | 1 | 5 | 1
7 | 3 | 2 | 1

SELECT id, sum(m) OVER (ORDER BY id) AS running, dense_rank() OVER (ORDER BY m) AS place, max(m) OVER (ORDER BY id ROWS 1 PRECEDING) AS most FROM wide
----
id int | running decimal(38,4) | place int | most decimal(38,4)
1 | 1.5000 | 3 | 1.5000
2 | 1234567890123456789012345680.4012 | 4 | 1234567890123456789012345678.9012
3 | 1.5000 | 2 | 1234567890123456789012345678.9012
4 | 1234567890123456789012345680.4012 | 4 | 1234567890123456789012345678.9012
5 | 1234567890123456789012345680.4012 | 1 | 1234567890123456789012345678.9012
6 | 1234567890123456789012345681.9012 | 3 | 1.5000

SELECT id, count(*) OVER (PARTITION BY st) AS same, lag(mp) OVER (ORDER BY ar, id) AS before FROM n
----
id int | same bigint | before map<string,int>
1 | 2 | {}
2 | 2 | {'a' -> 1}
3 | 1 | NULL
4 | 1 | {'c' -> 3}
5 | 1 | NULL

SELECT k, rank() OVER (ORDER BY k) AS place FROM none
----
k int | place int

# With other clauses
SELECT g, sum(x) AS total, sum(sum(x)) OVER () AS everything, rank() OVER (ORDER BY sum(x) DESC) AS place FROM e GROUP BY g HAVING count(x) > 1
----
g string | total bigint | everything bigint | place int
'a' | 50 | 62 | 1
'b' | 12 | 62 | 2

SELECT DISTINCT g, max(x) OVER (PARTITION BY g) AS most FROM e
----
g string | most int
'a' | 30
'b' | 7
NULL | 1

SELECT id FROM (SELECT id, g, row_number() OVER (PARTITION BY g ORDER BY x DESC, id) AS place FROM e) WHERE place <= 2 AND g = 'a' AND id > 1
----
id int
3

SELECT id, place FROM (SELECT id, rank() OVER (PARTITION BY g ORDER BY x) AS place FROM e) WHERE place < 3
----
id int | place int
1 | 2
2 | 2
4 | 1
5 | 1
6 | 2
7 | 2
8 | 1

SELECT id, x - avg(x) OVER (PARTITION BY g) AS deviation FROM e ORDER BY id LIMIT 3
----
id int | deviation double
1 | -6.66666666667
2 | -6.66666666667
3 | 13.3333333333

SELECT id, sum(rank() OVER (ORDER BY x)) OVER (PARTITION BY g) AS nested FROM e
----
id int | nested bigint
1 | 21
2 | 21
3 | 21
4 | 21
5 | 9
6 | 9
7 | 4
8 | 4

SELECT id FROM e QUALIFY row_number() OVER (PARTITION BY g ORDER BY id) = 1
----
id int
1
5
7

SELECT id, sum(x) FILTER (WHERE id > 1) OVER (ORDER BY id) AS total FROM e
----
id int | total bigint
1 | NULL
2 | 10
3 | 40
4 | 40
5 | 45
6 | 52
7 | 53
8 | 53

# Mistakes
SELECT rank() FROM e
----
error WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE

SELECT rank() OVER () FROM e
----
error WINDOW_FUNCTION_FRAME_NOT_ORDERED

SELECT upper(g) OVER () FROM e
----
error UNSUPPORTED_EXPR_FOR_WINDOW

SELECT sum(x) OVER w FROM e
----
error MISSING_WINDOW_SPECIFICATION

SELECT count(DISTINCT x) OVER () FROM e
----
error DISTINCT_WINDOW_FUNCTION_UNSUPPORTED

SELECT id FROM e WHERE rank() OVER (ORDER BY x) = 1
----
error WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE

SELECT rank() OVER (ORDER BY x ROWS 1 PRECEDING) FROM e
----
error

SELECT sum(x) OVER (ORDER BY x, id RANGE 1 PRECEDING) FROM e
----
error DATATYPE_MISMATCH.RANGE_FRAME_MULTI_ORDER

SELECT sum(x) OVER (ORDER BY g RANGE 1 PRECEDING) FROM e
----
error DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE

SELECT sum(x) OVER (RANGE CURRENT ROW) FROM e
----
error DATATYPE_MISMATCH.RANGE_FRAME_WITHOUT_ORDER

SELECT sum(x) OVER (ORDER BY x ROWS BETWEEN 2 FOLLOWING AND 1 FOLLOWING) FROM e
----
error DATATYPE_MISMATCH.SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON
