each
INTERVAL 1 YEAR 2 MONTHS ==> interval year to month not null `INTERVAL '1-2' YEAR TO MONTH`: P1Y2M
INTERVAL -14 MONTH ==> interval month not null `INTERVAL '-14' MONTH`: P-1Y-2M
INTERVAL 1 WEEK 2 HOURS ==> interval day to hour not null `INTERVAL '7 02' DAY TO HOUR`: PT170H
INTERVAL 1.5 SECONDS ==> interval second not null `INTERVAL '01.5' SECOND`: PT1.5S
INTERVAL '1 day -2 minutes' ==> interval day to minute not null `INTERVAL '0 23:58' DAY TO MINUTE`: PT23H58M
INTERVAL 5 MILLISECONDS ==> interval second not null `INTERVAL '00.005' SECOND`: PT0.005S
INTERVAL '-1-2' YEAR TO MONTH ==> interval year to month not null `INTERVAL '-1-2' YEAR TO MONTH`: P-1Y-2M
INTERVAL '1 2:03:04.5' DAY TO SECOND ==> interval day to second not null `INTERVAL '1 02:03:04.5' DAY TO SECOND`: PT26H3M4.5S
INTERVAL '100:30' HOUR TO MINUTE ==> interval hour to minute not null `INTERVAL '100:30' HOUR TO MINUTE`: PT100H30M
INTERVAL '1:60' HOUR TO MINUTE ==> error
INTERVAL 1 MONTH 1 DAY ==> error
INTERVAL 'soon' ==> error INVALID_TYPED_LITERAL
INTERVAL 1 DAY + INTERVAL 1 MINUTE ==> interval day to minute not null `(INTERVAL '1' DAY + INTERVAL '01' MINUTE)`: PT24H1M
INTERVAL 1 YEAR - INTERVAL 1 MONTH ==> interval year to month not null `(INTERVAL '1' YEAR - INTERVAL '1' MONTH)`: P11M
INTERVAL 1 YEAR + INTERVAL 1 DAY ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
-INTERVAL 1 HOUR ==> interval hour not null `(- INTERVAL '01' HOUR)`: PT-1H
abs(INTERVAL -1 YEAR) ==> interval year not null `abs(INTERVAL '-1' YEAR)`: P1Y
INTERVAL 1 DAY * 1.5 ==> interval day to second not null `(INTERVAL '1' DAY * 1.5)`: PT36H
3 * INTERVAL 1 MONTH ==> interval year to month not null `(INTERVAL '1' MONTH * 3)`: P3M
INTERVAL 1 MONTH * 2.5D ==> interval year to month not null `(INTERVAL '1' MONTH * 2.5)`: P3M
INTERVAL 1 DAY / 7 ==> interval day to second not null `(INTERVAL '1' DAY / 7)`: PT3H25M42.857143S
INTERVAL 1 DAY / 0 ==> error INTERVAL_DIVIDED_BY_ZERO
try_divide(INTERVAL 1 DAY, 0) ==> interval day to second `try_divide(INTERVAL '1' DAY, 0)`: NULL
INTERVAL 1 DAY div INTERVAL 5 HOURS ==> bigint `(INTERVAL '1' DAY div INTERVAL '05' HOUR)`: 4
INTERVAL 2147483647 MONTH + INTERVAL 1 MONTH ==> error INTERVAL_ARITHMETIC_OVERFLOW.WITH_SUGGESTION
try_add(INTERVAL 2147483647 MONTH, INTERVAL 1 MONTH) ==> interval month `try_add(INTERVAL '2147483647' MONTH, INTERVAL '1' MONTH)`: NULL
INTERVAL 1 DAY > INTERVAL 23 HOURS ==> boolean not null `(INTERVAL '1' DAY > INTERVAL '23' HOUR)`: true
INTERVAL 1 DAY + NULL ==> interval day `(INTERVAL '1' DAY + NULL)`: NULL
extract(HOUR FROM INTERVAL '1 2:03' DAY TO MINUTE) ==> tinyint not null `extract(HOUR FROM INTERVAL '1 02:03' DAY TO MINUTE)`: 2
extract(MONTH FROM INTERVAL 14 MONTHS) ==> tinyint not null `extract(MONTH FROM INTERVAL '14' MONTH)`: 2
extract(SECOND FROM INTERVAL 61.5 SECONDS) ==> decimal(8,6) not null `extract(SECOND FROM INTERVAL '61.5' SECOND)`: 1.500000
extract(YEAR FROM INTERVAL 1 DAY) ==> error INVALID_EXTRACT_FIELD
extract(DAY FROM INTERVAL 50 HOURS) ==> error INVALID_EXTRACT_FIELD
cast(INTERVAL 90 MINUTES AS INTERVAL HOUR) AS x ==> interval hour not null: PT1H
cast(INTERVAL 90 MINUTES AS INT) AS x ==> int not null: 90
cast(INTERVAL 1.25 SECONDS AS DECIMAL(5, 1)) AS x ==> decimal(5,1): 1.3
cast(INTERVAL 300 DAYS AS TINYINT) AS x ==> error CAST_OVERFLOW
cast(3 AS INTERVAL YEAR) AS x ==> interval year not null: P3Y
cast(1.5 AS INTERVAL SECOND) AS x ==> interval second not null: PT1.5S
cast(1.5 AS INTERVAL DAY) AS x ==> interval day not null: PT36H
cast('1-2' AS INTERVAL YEAR TO MONTH) AS x ==> interval year to month: P1Y2M
cast("INTERVAL '3' DAY" AS INTERVAL DAY) AS x ==> interval day: PT72H
cast('x' AS INTERVAL DAY) AS x ==> error INVALID_INTERVAL_FORMAT.UNMATCHED_FORMAT_STRING_WITH_NOTICE
cast(INTERVAL -1 DAY -0.25 SECOND AS STRING) AS x ==> string not null: 'INTERVAL '-1 00:00:00.25' DAY TO SECOND'
cast('1 month 2 days' AS INTERVAL) AS x ==> interval: 1 months 2 days
make_interval(1, 2, 1, 4, 5, 6, 7.5) ==> interval not null: 1 years 2 months 11 days 5 hours 6 minutes 7.5 seconds ~~ interval: 1 years 2 months 11 days 5 hours 6 minutes 7.5 seconds
make_interval() ==> interval not null `make_interval(0, 0, 0, 0, 0, 0, 0.000000)`: 0 seconds ~~ interval `make_interval(0, 0, 0, 0, 0, 0, 0.000000)`: 0 seconds
make_interval(2147483647) ==> error ARITHMETIC_OVERFLOW ~~ interval `make_interval(2147483647, 0, 0, 0, 0, 0, 0.000000)`: NULL
try_make_interval(2147483647) ==> interval `try_make_interval(2147483647, 0, 0, 0, 0, 0, 0.000000)`: NULL
make_dt_interval(1, 2, 3, 4.5) ==> interval day to second not null: PT26H3M4.5S
make_dt_interval(1) ==> interval day to second not null `make_dt_interval(1, 0, 0, 0.000000)`: PT24H
make_ym_interval(1, 14) ==> interval year to month not null: P2Y2M
make_interval(0, 1) + make_interval(1) ==> interval not null `(make_interval(0, 1, 0, 0, 0, 0, 0.000000) + make_interval(1, 0, 0, 0, 0, 0, 0.000000))`: 1 years 1 months ~~ interval `(make_interval(0, 1, 0, 0, 0, 0, 0.000000) + make_interval(1, 0, 0, 0, 0, 0, 0.000000))`: 1 years 1 months
make_interval(0, 3, 0, 3) / 2 AS x ==> interval: 1 months 1 days 12 hours
