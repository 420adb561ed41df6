CREATE TEMP VIEW s AS VALUES ('100-200, 300-400', '\\d+'), ('añb', 'ñ'), ('', 'x*'), (NULL, 'a'), ('a,b,,', NULL) AS s(s, p)

each FROM s
s RLIKE '^\\d+-' ==> boolean `RLIKE(s, ^\d+-)`: true | false | false | NULL | false
regexp_like(s, p) ==> boolean `REGEXP_LIKE(s, p)`: true | true | true | NULL | NULL
regexp(s, 'b$') ==> boolean `REGEXP(s, b$)`: false | true | false | NULL | false
rlike(s, p) ==> boolean `RLIKE(s, p)`: true | true | true | NULL | NULL
regexp_extract(s, '(\\d+)-(\\d+)', 2) ==> string `regexp_extract(s, (\d+)-(\d+), 2)`: '200' | '' | '' | NULL | ''
regexp_extract(s, '(x)?b') ==> string `regexp_extract(s, (x)?b, 1)`: '' | '' | '' | NULL | ''
regexp_extract(s, p, 0) ==> string: '100' | 'ñ' | '' | NULL | NULL
regexp_extract_all(s, '(\\d+)-(\\d+)') ==> array<string> `regexp_extract_all(s, (\d+)-(\d+), 1)`: ['100', '300'] | [] | [] | NULL | []
regexp_replace(s, '(\\d)0', '<$1>') ==> string `regexp_replace(s, (\d)0, <$1>, 1)`: '<1>0-<2>0, <3>0-<4>0' | 'añb' | '' | NULL | 'a,b,,'
regexp_replace(s, p, '#', 3) ==> string: '10#-#, #-#' | 'añb' | '' | NULL | NULL
regexp_count(s, p) ==> int: 4 | 1 | 1 | NULL | NULL
regexp_substr(s, p) ==> string: '100' | 'ñ' | NULL | NULL | NULL
regexp_instr(s, p) ==> int `regexp_instr(s, p, 0)`: 1 | 2 | 1 | NULL | NULL
split(s, '[,-]') ==> array<string> `split(s, [,-], -1)`: ['100', '200', ' 300', '400'] | ['añb'] | [''] | NULL | ['a', 'b', '', '']
split(s, ',', 2) ==> array<string>: ['100-200', ' 300-400'] | ['añb'] | [''] | NULL | ['a', 'b,,']
split(s, ',', 0) ==> array<string>: ['100-200', ' 300-400'] | ['añb'] | [''] | NULL | ['a', 'b', '', '']
split(s, '') ==> array<string> `split(s, , -1)`: ['1', '0', '0', '-', '2', '0', '0', ',', ' ', '3', '0', '0', '-', '4', '0', '0'] | ['a', 'ñ', 'b'] | [''] | NULL | ['a', ',', 'b', ',', ',']
split(s, '', 2) ==> array<string>: ['1', '00-200, 300-400'] | ['a', 'ñb'] | [''] | NULL | ['a', ',b,,']
str_to_map(s, ', ', '-') ==> map<string,string>: {'100' -> '200', '300' -> '400'} | {'añb' -> NULL} | {'' -> NULL} | NULL | {'a,b,,' -> NULL}

each
regexp_extract('a', '(a)', 2) ==> error INVALID_PARAMETER_VALUE.REGEX_GROUP_INDEX
regexp_extract('b', '(a)', 2) ==> string not null: ''
regexp_extract('a', '(', 1) ==> error INVALID_PARAMETER_VALUE.PATTERN
'a' RLIKE '[' ==> error INVALID_PARAMETER_VALUE.PATTERN
regexp_replace('a', 'a', '$2') ==> error INVALID_REGEXP_REPLACE
regexp_replace('a', 'a', 'b', 0) ==> error DATATYPE_MISMATCH.VALUE_OUT_OF_RANGE
str_to_map('a:1,b') ==> map<string,string> not null `str_to_map(a:1,b, ,, :)`: {'a' -> '1', 'b' -> NULL}
str_to_map('a:1,a:2') ==> error DUPLICATED_MAP_KEY
split('a.b', '.') ==> array<string> not null `split(a.b, ., -1)`: ['', '', '', '']
split('a|b', '|') ==> array<string> not null `split(a|b, |, -1)`: ['a', '|', 'b', '']

# Positions count characters, not UTF-16 units.
each FROM VALUES ('😀a😀b'), ('a😀'), ('😀😀'), ('') AS t(s)
regexp_replace(s, '.', 'x', 2) AS x ==> string not null: '😀xxx' | 'ax' | '😀x' | ''
regexp_replace(s, '[ab]', 'x', 3) AS x ==> string not null: '😀a😀x' | 'a😀' | '😀😀' | ''
regexp_replace(s, '$', 'x', 3) AS x ==> string not null: '😀a😀bx' | 'a😀' | '😀😀' | ''
regexp_replace(s, '^.', 'x', 2) AS x ==> string not null: '😀x😀b' | 'ax' | '😀x' | ''
regexp_instr(s, 'b') AS x ==> int not null: 4 | 0 | 0 | 0
