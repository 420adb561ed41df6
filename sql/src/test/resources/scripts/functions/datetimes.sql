set spark.sql.session.timeZone = America/Los_Angeles

CREATE TEMP VIEW t AS VALUES (DATE'2024-02-29', TIMESTAMP'2024-03-09 02:30:45.123456', 1), (DATE'2021-01-03', TIMESTAMP'2024-11-03 01:30:00-08:00', -13), (NULL, NULL, NULL), (DATE'1500-12-31', TIMESTAMP'1969-12-31 15:59:59.5', 0) AS t(d, t, n)

each FROM t
year(d) ==> int: 2024 | 2021 | NULL | 1500
quarter(d) ==> int: 1 | 1 | NULL | 4
month(d) ==> int: 2 | 1 | NULL | 12
day(d) ==> int: 29 | 3 | NULL | 31
dayofmonth(t) ==> int: 9 | 3 | NULL | 31
dayofweek(d) ==> int: 5 | 1 | NULL | 2
weekday(d) ==> int: 3 | 6 | NULL | 0
dayofyear(d) ==> int: 60 | 3 | NULL | 365
weekofyear(d) ==> int: 9 | 53 | NULL | 1
dayname(d) ==> string: 'Thu' | 'Sun' | NULL | 'Mon'
monthname(d) ==> string: 'Feb' | 'Jan' | NULL | 'Dec'
hour(t) ==> int: 2 | 1 | NULL | 15
minute(t) ==> int: 30 | 30 | NULL | 59
second(t) ==> int: 45 | 0 | NULL | 59
hour(d) ==> int: 0 | 0 | NULL | 0
hour(CAST(t AS TIMESTAMP_NTZ)) ==> int: 2 | 1 | NULL | 15
extract(YEAROFWEEK FROM d) ==> int: 2024 | 2020 | NULL | 1501
extract(SECOND FROM t) ==> decimal(8,6): 45.123456 | 0.000000 | NULL | 59.500000
extract(DOW_ISO FROM d) ==> int: 4 | 7 | NULL | 1
date_part('doy', t) ==> int: 69 | 308 | NULL | 365
extract(CENTURY FROM d) ==> error INVALID_EXTRACT_FIELD
d + n ==> date `date_add(d, n)`: 2024-03-01 | 2020-12-21 | NULL | 1500-12-31
d - n ==> date `date_sub(d, n)`: 2024-02-28 | 2021-01-16 | NULL | 1500-12-31
n + d ==> date `date_add(d, n)`: 2024-03-01 | 2020-12-21 | NULL | 1500-12-31
d + 1L ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
d - DATE'2020-01-01' ==> interval day `(d - DATE '2020-01-01')`: PT36480H | PT8832H | NULL | PT-4549488H
t - d ==> interval day to second `(t - d)`: PT218H30M45.123456S | PT33601H30M | NULL | PT4111191H59M59.5S
t - TIMESTAMP'2024-03-11' ==> interval day to second `(t - TIMESTAMP '2024-03-11 00:00:00')`: PT-45H-29M-14.876544S | PT5689H30M | NULL | PT-475040H-0.5S
d + INTERVAL 1 YEAR ==> date `d + INTERVAL '1' YEAR`: 2025-02-28 | 2022-01-03 | NULL | 1501-12-31
d - INTERVAL 90 DAY ==> date `date_add(d, (- extractansiintervaldays(INTERVAL '90' DAY)))`: 2023-12-01 | 2020-10-05 | NULL | 1500-10-02
d + INTERVAL 1 HOUR ==> timestamp `d + INTERVAL '01' HOUR`: 2024-02-29T09:00:00Z | 2021-01-03T09:00:00Z | NULL | 1500-12-31T08:52:58Z
t + INTERVAL 1 DAY ==> timestamp `t + INTERVAL '1' DAY`: 2024-03-10T10:30:45.123456Z | 2024-11-04T09:30:00Z | NULL | 1970-01-01T23:59:59.500Z
t + INTERVAL 25 HOURS ==> timestamp `t + INTERVAL '25' HOUR`: 2024-03-10T11:30:45.123456Z | 2024-11-04T10:30:00Z | NULL | 1970-01-02T00:59:59.500Z
t - INTERVAL 1 MONTH ==> timestamp `t - INTERVAL '1' MONTH`: 2024-02-09T10:30:45.123456Z | 2024-10-03T08:30:00Z | NULL | 1969-11-30T23:59:59.500Z
INTERVAL 1 MINUTE + t ==> timestamp `t + INTERVAL '01' MINUTE`: 2024-03-09T10:31:45.123456Z | 2024-11-03T09:31:00Z | NULL | 1970-01-01T00:00:59.500Z
t + make_interval(0, 1, 0, 1, 1) ==> timestamp `t + make_interval(0, 1, 0, 1, 1, 0, 0.000000)`: 2024-04-10T10:30:45.123456Z | 2024-12-04T10:30:00Z | NULL | 1970-02-02T00:59:59.500Z
d + make_interval(0, 1, 1) ==> date `d + make_interval(0, 1, 1, 0, 0, 0, 0.000000)`: 2024-04-05 | 2021-02-10 | NULL | 1501-02-07
t + 1 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
d + d ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
d * 2 ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
d + NULL ==> timestamp: NULL | NULL | NULL | NULL
d - NULL ==> interval day `(d - NULL)`: NULL | NULL | NULL | NULL
t - NULL ==> interval day to second `(t - NULL)`: NULL | NULL | NULL | NULL
d - '2020-01-01' ==> interval day `(d - 2020-01-01)`: PT36480H | PT8832H | NULL | PT-4549488H ~~ error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
d + '1' ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
date_add(d, n) ==> date: 2024-03-01 | 2020-12-21 | NULL | 1500-12-31
date_sub(t, 1) ==> date: 2024-03-08 | 2024-11-02 | NULL | 1969-12-30
dateadd(d, 2) ==> date `date_add(d, 2)`: 2024-03-02 | 2021-01-05 | NULL | 1501-01-02
datediff(d, '2020-01-01') ==> int: 1520 | 368 | NULL | -189562
date_diff(t, d) ==> int: 9 | 1400 | NULL | 171299
add_months(d, n) ==> date: 2024-03-29 | 2019-12-03 | NULL | 1500-12-31
last_day(d) ==> date: 2024-02-29 | 2021-01-31 | NULL | 1500-12-31
next_day(d, 'thu') ==> date: 2024-03-07 | 2021-01-07 | NULL | 1501-01-03
next_day(d, 'x') ==> error ILLEGAL_DAY_OF_WEEK ~~ date: NULL | NULL | NULL | NULL
months_between(t, d) ==> double `months_between(t, d, true)`: 0.35821573 | 46.0 | NULL | 5628.0
months_between(d, '2020-01-31', false) ==> double: 49.0 | 11.0967741935 | NULL | -6229.0
trunc(d, 'MM') ==> date: 2024-02-01 | 2021-01-01 | NULL | 1500-12-01
trunc(d, 'week') ==> date: 2024-02-26 | 2020-12-28 | NULL | 1500-12-31
trunc(d, 'quarter') ==> date: 2024-01-01 | 2021-01-01 | NULL | 1500-10-01
trunc(d, 'day') ==> date: NULL | NULL | NULL | NULL
date_trunc('YEAR', t) ==> timestamp: 2024-01-01T08:00:00Z | 2024-01-01T08:00:00Z | NULL | 1969-01-01T08:00:00Z
date_trunc('day', t) ==> timestamp: 2024-03-09T08:00:00Z | 2024-11-03T07:00:00Z | NULL | 1969-12-31T08:00:00Z
date_trunc('hour', t) ==> timestamp: 2024-03-09T10:00:00Z | 2024-11-03T09:00:00Z | NULL | 1969-12-31T23:00:00Z
date_trunc('millisecond', t) ==> timestamp: 2024-03-09T10:30:45.123Z | 2024-11-03T09:30:00Z | NULL | 1969-12-31T23:59:59.500Z
date_trunc('x', t) ==> timestamp: NULL | NULL | NULL | NULL
timestampadd(MONTH, n, t) ==> timestamp: 2024-04-09T09:30:45.123456Z | 2023-10-03T08:30:00Z | NULL | 1969-12-31T23:59:59.500Z
timestampadd(HOUR, 24, t) ==> timestamp: 2024-03-10T10:30:45.123456Z | 2024-11-04T09:30:00Z | NULL | 1970-01-01T23:59:59.500Z
dateadd(DAY, n, d) ==> timestamp `timestampadd(DAY, n, d)`: 2024-03-01T08:00:00Z | 2020-12-21T08:00:00Z | NULL | 1500-12-31T07:52:58Z
timestampdiff(HOUR, t, TIMESTAMP'2024-03-11') ==> bigint `timestampdiff(HOUR, t, TIMESTAMP '2024-03-11 00:00:00')`: 45 | -5689 | NULL | 475040
datediff(QUARTER, d, t) ==> bigint `timestampdiff(QUARTER, d, t)`: 0 | 15 | NULL | 1876
from_utc_timestamp(t, 'Asia/Kolkata') ==> timestamp: 2024-03-09T16:00:45.123456Z | 2024-11-03T15:00:00Z | NULL | 1970-01-01T05:29:59.500Z
to_utc_timestamp(t, '+1:00') ==> timestamp: 2024-03-09T09:30:45.123456Z | 2024-11-03T08:30:00Z | NULL | 1969-12-31T22:59:59.500Z
from_utc_timestamp(t, 'Mars') ==> error INVALID_TIMEZONE
convert_timezone('UTC', 'Asia/Tokyo', t) ==> timestamp_ntz: 2024-03-09T11:30:45.123456 | 2024-11-03T10:30 | NULL | 1970-01-01T00:59:59.500
convert_timezone('UTC', t) AS x ==> timestamp_ntz: 2024-03-09T10:30:45.123456 | 2024-11-03T08:30 | NULL | 1969-12-31T23:59:59.500
unix_timestamp(t) ==> bigint `unix_timestamp(t, yyyy-MM-dd HH:mm:ss)`: 1709980245 | 1730626200 | NULL | 0
to_unix_timestamp(d) ==> bigint `to_unix_timestamp(d, yyyy-MM-dd HH:mm:ss)`: 1709193600 | 1609660800 | NULL | -14800291622
unix_date(d) ==> int: 19782 | 18630 | NULL | -171300
unix_seconds(t) ==> bigint: 1709980245 | 1730626200 | NULL | -1
unix_millis(t) ==> bigint: 1709980245123 | 1730626200000 | NULL | -500
unix_micros(t) ==> bigint: 1709980245123456 | 1730626200000000 | NULL | -500000
date_from_unix_date(n) ==> date: 1970-01-02 | 1969-12-19 | NULL | 1970-01-01
timestamp_seconds(n) ==> timestamp: 1970-01-01T00:00:01Z | 1969-12-31T23:59:47Z | NULL | 1970-01-01T00:00:00Z
timestamp_seconds(n / 4) ==> timestamp `timestamp_seconds((n / 4))`: 1970-01-01T00:00:00.250Z | 1969-12-31T23:59:56.750Z | NULL | 1970-01-01T00:00:00Z
timestamp_millis(n) ==> timestamp: 1970-01-01T00:00:00.001Z | 1969-12-31T23:59:59.987Z | NULL | 1970-01-01T00:00:00Z
timestamp_micros(n) ==> timestamp: 1970-01-01T00:00:00.000001Z | 1969-12-31T23:59:59.999987Z | NULL | 1970-01-01T00:00:00Z
from_unixtime(n) ==> string `from_unixtime(n, yyyy-MM-dd HH:mm:ss)`: '1969-12-31 16:00:01' | '1969-12-31 15:59:47' | NULL | '1969-12-31 16:00:00'
from_unixtime(n, 'yy/M/d H') ==> string: '69/12/31 16' | '69/12/31 15' | NULL | '69/12/31 16'
to_date(t) ==> date: 2024-03-09 | 2024-11-03 | NULL | 1969-12-31
to_timestamp(d) ==> timestamp: 2024-02-29T08:00:00Z | 2021-01-03T08:00:00Z | NULL | 1500-12-31T07:52:58Z
to_timestamp(n) ==> timestamp: 1970-01-01T00:00:01Z | 1969-12-31T23:59:47Z | NULL | 1970-01-01T00:00:00Z
to_timestamp_ntz(t) ==> timestamp_ntz: 2024-03-09T02:30:45.123456 | 2024-11-03T01:30 | NULL | 1969-12-31T15:59:59.500
date_format(t, 'yyyy-MM-dd HH:mm:ss.SSS') ==> string: '2024-03-09 02:30:45.123' | '2024-11-03 01:30:00.000' | NULL | '1969-12-31 15:59:59.500'
date_format(t, 'E EEEE MMM MMMM Q QQQ D h a z Z XXX VV') ==> string: 'Sat Saturday Mar March 1 Q1 69 2 AM PST -0800 -08:00 America/Los_Angeles' | 'Sun Sunday Nov November 4 Q4 308 1 AM PST -0800 -08:00 America/Los_Angeles' | NULL | 'Wed Wednesday Dec December 4 Q4 365 3 PM PST -0800 -08:00 America/Los_Angeles'
date_format(d, "yy 'at' G") ==> string `date_format(d, yy 'at' G)`: '24 at AD' | '21 at AD' | NULL | '00 at AD'
date_format(t, 'SSSSSSSSS') ==> string: '123456000' | '000000000' | NULL | '500000000'
date_format(CAST(t AS TIMESTAMP_NTZ), 'HH') ==> string: '02' | '01' | NULL | '15'
date_format(t, 'YYYY') ==> error INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION
date_format(t, 'b') ==> error INVALID_DATETIME_PATTERN.WITH_SUGGESTION
date_format(t, 'MMMMM') ==> error INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION

each
year('2024-05-06') ==> int: 2024
hour('2024-05-06 07:08:09') ==> int: 7
year(1) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
'2024-01-01' + INTERVAL 1 DAY ==> string `2024-01-01 + INTERVAL '1' DAY`: '2024-01-02 00:00:00'
'2024-01-31' + INTERVAL 1 MONTH ==> error DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES
make_date(2024, 2, 29) ==> date not null: 2024-02-29 ~~ date: 2024-02-29
make_date(2023, 2, 29) ==> error DATETIME_FIELD_OUT_OF_BOUNDS.WITHOUT_SUGGESTION ~~ date: NULL
make_timestamp(2024, 1, 2, 3, 4, 5.678) ==> timestamp not null: 2024-01-02T11:04:05.678Z ~~ timestamp: 2024-01-02T11:04:05.678Z
make_timestamp(2024, 1, 2, 3, 4, 60, 'UTC') ==> timestamp not null: 2024-01-02T03:05:00Z ~~ timestamp: 2024-01-02T03:05:00Z
make_timestamp(2024, 1, 2, 3, 4, 60.5) ==> error INVALID_FRACTION_OF_SECOND ~~ timestamp: NULL
make_timestamp_ntz(2024, 1, 2, 3, 4, 5) ==> timestamp_ntz not null: 2024-01-02T03:04:05 ~~ timestamp_ntz: 2024-01-02T03:04:05
make_timestamp_ltz(2024, 13, 2, 3, 4, 5) ==> error DATETIME_FIELD_OUT_OF_BOUNDS.WITHOUT_SUGGESTION ~~ timestamp: NULL
try_make_timestamp(2024, 13, 2, 3, 4, 5) ==> timestamp: NULL
current_timezone() ==> string not null: 'America/Los_Angeles'
now() = current_timestamp() ==> boolean not null `(now() = current_timestamp())`: true
current_date() = to_date(now()) ==> boolean not null `(current_date() = to_date(now()))`: true
typeof(localtimestamp()) ==> string not null: 'timestamp_ntz'
timestamp_seconds(1.0000001) ==> error (ArithmeticException)
timestamp_seconds(9223372036854775807) ==> error DATETIME_OVERFLOW
to_date('2024-01-05') ==> date: 2024-01-05
to_date('x') ==> error CAST_INVALID_INPUT ~~ date: NULL
to_date('05/01/2024', 'dd/MM/yyyy') ==> date not null: 2024-01-05 ~~ date: 2024-01-05
to_date('2024', 'yyyy') ==> date not null: 2024-01-01 ~~ date: 2024-01-01
to_date('30/02/2024', 'dd/MM/yyyy') ==> error CANNOT_PARSE_TIMESTAMP ~~ date: NULL
to_date('5 jan 24', 'd MMM yy') ==> date not null: 2024-01-05 ~~ date: 2024-01-05
to_date('20240105', 'yyyyMMdd') ==> date not null: 2024-01-05 ~~ date: 2024-01-05
to_date('2024-060', 'yyyy-DDD') ==> date not null: 2024-02-29 ~~ date: 2024-02-29
to_date('2024-1-5', 'yyyy-MM-dd') ==> error CANNOT_PARSE_TIMESTAMP ~~ date: NULL
to_date('2024-01-05 10:00', 'yyyy-MM-dd') ==> error CANNOT_PARSE_TIMESTAMP ~~ date: NULL
to_date(20240105, 'yyyyMMdd') ==> date not null: 2024-01-05 ~~ date: 2024-01-05
try_to_date('x', 'yyyy') ==> date: NULL
to_timestamp('2024-01-05 01:02:03') ==> timestamp: 2024-01-05T09:02:03Z
to_timestamp('2024-01-05 01:02:03.4', 'yyyy-MM-dd HH:mm:ss.SSS') ==> timestamp not null: 2024-01-05T09:02:03.400Z ~~ timestamp: 2024-01-05T09:02:03.400Z
to_timestamp('2024-01-05T01:02+05:30', "yyyy-MM-dd'T'HH:mmXXX") ==> timestamp not null `to_timestamp(2024-01-05T01:02+05:30, yyyy-MM-dd'T'HH:mmXXX)`: 2024-01-04T19:32:00Z ~~ timestamp `to_timestamp(2024-01-05T01:02+05:30, yyyy-MM-dd'T'HH:mmXXX)`: 2024-01-04T19:32:00Z
to_timestamp('11:30 PM', 'hh:mm a') ==> timestamp not null: 1970-01-02T07:30:00Z ~~ timestamp: 1970-01-02T07:30:00Z
to_timestamp('11', 'hh') ==> timestamp not null: 1970-01-01T19:00:00Z ~~ timestamp: 1970-01-01T19:00:00Z
to_timestamp('2024-01-05', 'yyyy-MM-dd[ HH:mm]') ==> timestamp not null: 2024-01-05T08:00:00Z ~~ timestamp: 2024-01-05T08:00:00Z
to_timestamp('2024-01-05 PST', 'yyyy-MM-dd z') ==> timestamp not null: 2024-01-05T08:00:00Z ~~ timestamp: 2024-01-05T08:00:00Z
to_timestamp('Mon', 'E') ==> error INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION
to_timestamp('x', 'yyyy') ==> error CANNOT_PARSE_TIMESTAMP ~~ timestamp: NULL
to_timestamp('2024', NULL) ==> timestamp: NULL
to_timestamp_ntz('2024-03-10 02:30', 'yyyy-MM-dd HH:mm') ==> timestamp_ntz not null: 2024-03-10T02:30 ~~ timestamp_ntz: 2024-03-10T02:30
to_timestamp_ltz('2024-03-10 02:30') ==> timestamp: 2024-03-10T10:30:00Z
try_to_timestamp('x') ==> timestamp: NULL
try_to_timestamp('13', 'MM') ==> timestamp: NULL
unix_timestamp('2024-01-05 01:02:03') ==> bigint not null `unix_timestamp(2024-01-05 01:02:03, yyyy-MM-dd HH:mm:ss)`: 1704445323 ~~ bigint `unix_timestamp(2024-01-05 01:02:03, yyyy-MM-dd HH:mm:ss)`: 1704445323
unix_timestamp('2024', 'yyyy') ==> bigint not null: 1704096000 ~~ bigint: 1704096000
unix_timestamp('x') ==> error CANNOT_PARSE_TIMESTAMP ~~ bigint `unix_timestamp(x, yyyy-MM-dd HH:mm:ss)`: NULL

SELECT count(DISTINCT t) AS times, max(t) = (SELECT now()) AS same FROM (SELECT now() AS t FROM range(0, 10000, 1, 4)) GROUP BY current_date()
----
times bigint | same boolean
1 | true

# Unlike Spark, which cannot read a fraction that follows the seconds directly.
each
to_timestamp('20240105010203456', 'yyyyMMddHHmmssSSS') ==> timestamp not null: 2024-01-05T09:02:03.456Z ~~ timestamp: 2024-01-05T09:02:03.456Z

each
TIMESTAMP_NTZ '2024-01-02 00:00:00' - '2024-01-01' AS x ==> interval day to second: PT24H ~~ error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
TIMESTAMP '2024-01-02 00:00:00' - '2024-01-01' AS x ==> interval day to second: PT24H ~~ error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
make_timestamp(DATE '2024-01-02') AS x ==> timestamp not null: 2024-01-02T08:00:00Z

each FROM VALUES (TIMESTAMP_NTZ '2024-03-10 02:30:00'), (TIMESTAMP_NTZ '2024-11-03 01:30:00') AS t(at)
date_format(at, 'HH:mm Z') AS x ==> string not null: '03:30 -0700' | '01:30 -0700'

# Unlike Spark, which moves a local time that the session's zone skips.
each FROM VALUES (TIMESTAMP_NTZ '2024-03-10 02:30:00'), (TIMESTAMP_NTZ '2024-11-03 01:30:00') AS t(at)
date_format(at, 'HH:mm') AS x ==> string not null: '02:30' | '01:30'
