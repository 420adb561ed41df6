CREATE TEMP VIEW v AS VALUES ('a', TIMESTAMP '2024-01-01 00:04:59'), ('a', TIMESTAMP '2024-01-01 00:05:00'), ('b', TIMESTAMP '1969-12-31 23:58:00'), ('b', NULL) AS v(k, at)

SELECT window, count(*) FROM v GROUP BY window(at, '5 minutes')
----
window struct<start:timestamp,end:timestamp> | count(1) bigint
(1969-12-31T23:55:00Z, 1970-01-01T00:00:00Z) | 1
(2024-01-01T00:00:00Z, 2024-01-01T00:05:00Z) | 1
(2024-01-01T00:05:00Z, 2024-01-01T00:10:00Z) | 1

SELECT k, window.start, window_time(window) AS last, n FROM (SELECT k, window, count(*) AS n FROM v GROUP BY k, window(at, '10 minutes', '5 minutes', '1 minute'))
----
k string | start timestamp | last timestamp | n bigint
'a' | 2023-12-31T23:56:00Z | 2024-01-01T00:05:59.999999Z | 2
'a' | 2024-01-01T00:01:00Z | 2024-01-01T00:10:59.999999Z | 2
'b' | 1969-12-31T23:51:00Z | 1970-01-01T00:00:59.999999Z | 1
'b' | 1969-12-31T23:56:00Z | 1970-01-01T00:05:59.999999Z | 1

SELECT *, window(at, '1 hour').end AS finish FROM v
----
k string | at timestamp | finish timestamp
'a' | 2024-01-01T00:04:59Z | 2024-01-01T01:00:00Z
'a' | 2024-01-01T00:05:00Z | 2024-01-01T01:00:00Z
'b' | 1969-12-31T23:58:00Z | 1970-01-01T00:00:00Z

SELECT window(CAST(at AS TIMESTAMP_NTZ), '1 day') FROM v WHERE k = 'a'
----
window struct<start:timestamp_ntz,end:timestamp_ntz>
(2024-01-01T00:00, 2024-01-02T00:00)
(2024-01-01T00:00, 2024-01-02T00:00)

SELECT window(at, '1 month') FROM v
----
error

SELECT window(at, '1 minute', '2 minutes') FROM v
----
error DATATYPE_MISMATCH.PARAMETER_CONSTRAINT_VIOLATION

CREATE TEMP VIEW clicks AS SELECT k, timestamp_seconds(60 * m) AS at FROM VALUES ('a', 0), ('a', 4), ('a', 4), ('a', 9), ('a', 15), ('b', 2), ('b', 4), (NULL, 3), ('b', NULL) AS c(k, m)

SELECT k, session_window, count(*) FROM clicks GROUP BY k, session_window(at, '5 minutes')
----
k string | session_window struct<start:timestamp,end:timestamp> | count(1) bigint
'a' | (1970-01-01T00:00:00Z, 1970-01-01T00:14:00Z) | 4
'a' | (1970-01-01T00:15:00Z, 1970-01-01T00:20:00Z) | 1
'b' | (1970-01-01T00:02:00Z, 1970-01-01T00:09:00Z) | 2
NULL | (1970-01-01T00:03:00Z, 1970-01-01T00:08:00Z) | 1

SELECT k, session_window.end, count(*) FROM clicks GROUP BY session_window(at, if(k = 'a', '6 minutes', '1 minute')), k
----
k string | end timestamp | count(1) bigint
'a' | 1970-01-01T00:21:00Z | 5
'b' | 1970-01-01T00:03:00Z | 1
'b' | 1970-01-01T00:05:00Z | 1
NULL | 1970-01-01T00:04:00Z | 1

set spark.sql.session.timeZone = America/New_York

SELECT time_bucket(INTERVAL 7 MINUTE, at) AS a, time_bucket(INTERVAL 2 DAY, at) AS b, time_bucket(INTERVAL 5 MONTH, at, TIMESTAMP '2030-08-31 10:00:00') AS c FROM v
----
a timestamp | b timestamp | c timestamp
1969-12-31T23:52:00Z | 1969-12-30T05:00:00Z | 1969-10-31T15:00:00Z
2024-01-01T00:00:00Z | 2023-12-31T05:00:00Z | 2023-12-31T15:00:00Z
2024-01-01T00:00:00Z | 2023-12-31T05:00:00Z | 2023-12-31T15:00:00Z
NULL | NULL | NULL
