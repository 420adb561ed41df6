CREATE TEMP VIEW s AS VALUES ('Hello World', 3), ('  añb😀 ß ', -2), ('', 0), (NULL, 1), ('a,b,,c', NULL) AS s(s, n)

each FROM s
length(s) ==> int: 11 | 9 | 0 | NULL | 6
char_length(s) ==> int: 11 | 9 | 0 | NULL | 6
len(n) ==> int: 1 | 2 | 1 | 1 | NULL
octet_length(s) ==> int: 11 | 14 | 0 | NULL | 6
bit_length(s) ==> int: 88 | 112 | 0 | NULL | 48
length(binary(s)) ==> int `length(s)`: 11 | 14 | 0 | NULL | 6
upper(s) ==> string: 'HELLO WORLD' | '  AÑB😀 SS ' | '' | NULL | 'A,B,,C'
lower(s) ==> string: 'hello world' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
ucase(s) ==> string: 'HELLO WORLD' | '  AÑB😀 SS ' | '' | NULL | 'A,B,,C'
lcase(s) ==> string: 'hello world' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
initcap(s) ==> string: 'Hello World' | '  Añb😀 Ss ' | '' | NULL | 'A,b,,c'
reverse(s) ==> string: 'dlroW olleH' | ' ß 😀bña  ' | '' | NULL | 'c,,b,a'
ascii(s) ==> int: 72 | 32 | 0 | NULL | 97
substring(s, n) ==> string `substring(s, n, 2147483647)`: 'llo World' | 'ß ' | '' | NULL | NULL
substr(s, n, 2) ==> string: 'll' | 'ß ' | '' | NULL | NULL
substring(s, 4, 3) ==> string: 'lo ' | 'ñb😀' | '' | NULL | ',,c'
substring(s, -20, 12) ==> string: 'Hel' | ' ' | '' | NULL | ''
substring(s, 2, -1) ==> string: '' | '' | '' | NULL | ''
substring(binary(s), n, 2) ==> binary `substring(s, n, 2)`: x'6c6c' | x'9f20' | x'' | NULL | NULL
substring(s FROM 2 FOR 3) ==> string `substring(s, 2, 3)`: 'ell' | ' añ' | '' | NULL | ',b,'
left(s, n) ==> string: 'Hel' | '' | '' | NULL | NULL
right(s, n) ==> string: 'rld' | '' | '' | NULL | NULL
right(s, 40) ==> string: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
substring_index(s, ',', 2) ==> string: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'a,b'
substring_index(s, 'l', -2) ==> string: 'o World' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
trim(s) ==> string: 'Hello World' | 'añb😀 ß' | '' | NULL | 'a,b,,c'
ltrim(s) ==> string: 'Hello World' | 'añb😀 ß ' | '' | NULL | 'a,b,,c'
rtrim(s) ==> string: 'Hello World' | '  añb😀 ß' | '' | NULL | 'a,b,,c'
btrim(s, ' Hdaß') ==> string: 'ello Worl' | 'ñb😀' | '' | NULL | ',b,,c'
trim(BOTH ' ß' FROM s) ==> string `TRIM(BOTH  ß FROM s)`: 'Hello World' | 'añb😀' | '' | NULL | 'a,b,,c'
trim(LEADING 'eH' FROM s) ==> string `TRIM(LEADING eH FROM s)`: 'llo World' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
trim(TRAILING 'c,' FROM s) ==> string `TRIM(TRAILING c, FROM s)`: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'a,b'
lpad(s, 8, 'é-') ==> string: 'Hello Wo' | '  añb😀 ß' | 'é-é-é-é-' | NULL | 'é-a,b,,c'
rpad(s, 8) ==> string `rpad(s, 8,  )`: 'Hello Wo' | '  añb😀 ß' | '        ' | NULL | 'a,b,,c  '
lpad(s, n, '') ==> string: 'Hel' | '' | '' | NULL | NULL
rpad(s, 12, '') ==> string: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
repeat(s, n) ==> string: 'Hello WorldHello WorldHello World' | '' | '' | NULL | NULL
space(n) ==> string: '   ' | '' | '' | ' ' | NULL
concat(s, '-', n) ==> string: 'Hello World-3' | '  añb😀 ß --2' | '-0' | NULL | NULL
s || n ==> string `concat(s, n)`: 'Hello World3' | '  añb😀 ß -2' | '0' | NULL | NULL
concat_ws('-', s, n, array('x', NULL, 'y')) ==> string not null: 'Hello World-3-x-y' | '  añb😀 ß --2-x-y' | '-0-x-y' | '1-x-y' | 'a,b,,c-x-y'
concat_ws(s, 'a', 'b') ==> string: 'aHello Worldb' | 'a  añb😀 ß b' | 'ab' | NULL | 'aa,b,,cb'
concat_ws(',', s, n) ==> string not null: 'Hello World,3' | '  añb😀 ß ,-2' | ',0' | '1' | 'a,b,,c'
elt(n, 'a', 'b', s) ==> error INVALID_ARRAY_INDEX ~~ string: 'Hello World' | NULL | NULL | 'a' | NULL
replace(s, 'l', 'LL') ==> string: 'HeLLLLo WorLLd' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
replace(s, ',') ==> string `replace(s, ,, )`: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'abc'
replace(s, '', 'x') ==> string: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
translate(s, 'lo😀l', '01') ==> string: 'He001 W1r0d' | '  añb ß ' | '' | NULL | 'a,b,,c'
overlay(s PLACING '__' FROM 3) ==> string `overlay(s, __, 3, -1)`: 'He__o World' | '  __b😀 ß ' | '__' | NULL | 'a,__,c'
overlay(s PLACING '_' FROM 2 FOR 4) ==> string `overlay(s, _, 2, 4)`: 'H_ World' | ' _😀 ß ' | '_' | NULL | 'a_c'
split_part(s, ',', -1) ==> string: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'c'
split_part(s, ',', 9) ==> string: '' | '' | '' | NULL | ''
split_part(s, '', 1) ==> string: 'Hello World' | '  añb😀 ß ' | '' | NULL | 'a,b,,c'
instr(s, 'b') ==> int: 0 | 5 | 0 | NULL | 3
instr(s, '') ==> int: 1 | 1 | 1 | NULL | 1
locate('l', s, 5) ==> int: 10 | 0 | 0 | NULL | 0
locate('b', s) ==> int `locate(b, s, 1)`: 0 | 5 | 0 | NULL | 3
locate('l', s, n) ==> int: 3 | 0 | 0 | NULL | 0
position('o' IN s) AS x ==> int: 5 | 0 | 0 | NULL | 0
find_in_set('c', s) ==> int: 0 | 0 | 0 | NULL | 4
contains(s, 'o W') ==> boolean: true | false | false | NULL | false
startswith(s, 'He') ==> boolean: true | false | false | NULL | false
endswith(s, ' ') ==> boolean: false | true | false | NULL | false
contains('Hello World!', s) ==> boolean: true | false | true | NULL | false
startswith('Hello World!', s) ==> boolean: true | false | true | NULL | false
endswith('xa,b,,c', s) ==> boolean: false | false | true | NULL | true
s LIKE 'H%' ==> boolean: true | false | false | NULL | false
s LIKE '%d' ==> boolean: true | false | false | NULL | false
s LIKE '%l%o%l%' ==> boolean: true | false | false | NULL | false
s LIKE '' ==> boolean: false | false | true | NULL | false
s LIKE '%' ==> boolean: true | true | true | NULL | true
s LIKE '%a_b_ %' ==> boolean: false | true | false | NULL | false
s LIKE '_%_' ==> boolean: true | true | false | NULL | true
s LIKE '%,_' ==> boolean: false | false | false | NULL | true
s LIKE 'Hello%o World' ==> boolean: false | false | false | NULL | false
s NOT LIKE '%,,%' ==> boolean `(NOT s LIKE %,,%)`: true | true | true | NULL | false
s ILIKE 'hELLO%' ==> boolean `ilike(s, hELLO%)`: true | false | false | NULL | false
'Hello World' LIKE s ==> boolean: true | false | false | NULL | false
s LIKE ANY ('H%', 'a%') AS x ==> boolean: true | false | false | NULL | true
s LIKE NULL ==> boolean: NULL | NULL | NULL | NULL | NULL
levenshtein(s, 'Hello') ==> int: 6 | 9 | 5 | NULL | 6
levenshtein(s, 'Hello', 5) ==> int: -1 | -1 | 5 | NULL | -1
soundex(s) ==> string: 'H464' | '  añb😀 ß ' | '' | NULL | 'A120'
base64(s) ==> string: 'SGVsbG8gV29ybGQ=' | 'ICBhw7Fi8J+YgCDDnyA=' | '' | NULL | 'YSxiLCxj'
hex(s) ==> string: '48656C6C6F20576F726C64' | '202061C3B162F09F988020C39F20' | '' | NULL | '612C622C2C63'
url_encode(s) ==> string: 'Hello+World' | '++a%C3%B1b%F0%9F%98%80+%C3%9F+' | '' | NULL | 'a%2Cb%2C%2Cc'
mask(s) ==> string `mask(s, X, x, n, NULL)`: 'Xxxxx Xxxxx' | '  xxx😀 x ' | '' | NULL | 'x,x,,x'
encode(s, 'UTF-16BE') ==> binary: x'00480065006c006c006f00200057006f0072006c0064' | x'00200020006100f10062d83dde00002000df0020' | x'' | NULL | x'0061002c0062002c002c0063'
format_string('%s:%03d', s, n) ==> string not null: 'Hello World:003' | '  añb😀 ß :-02' | ':000' | 'null:001' | 'a,b,,c:null'

each
'a%' LIKE 'a\\%' ==> boolean not null `a% LIKE a\%`: true
'a_' LIKE 'a/_' ESCAPE '/' ==> boolean not null `a_ LIKE a/_ ESCAPE '/'`: true
'a' LIKE '\\a' ==> error INVALID_FORMAT.ESC_IN_THE_MIDDLE
'a' LIKE 'a\\' ==> error INVALID_FORMAT.ESC_AT_THE_END
'a\nb' LIKE 'a_b' ==> boolean not null `a\u000ab LIKE a_b`: true
12 LIKE '1%' ==> boolean not null: true
concat() ==> string not null: ''
concat(x'01', x'02') ==> binary not null `concat(X'01', X'02')`: x'0102'
concat(x'41', 'b') ==> string not null `concat(X'41', b)`: 'Ab'
concat(1, 2.50, DATE'2024-01-01') ==> string not null `concat(1, 2.50, DATE '2024-01-01')`: '12.502024-01-01'
concat_ws('-') ==> string not null: ''
upper(array('a')) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
upper() ==> error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
substring('abc', '2') ==> string `substring(abc, 2, 2147483647)`: 'bc'
substring('abc', 2L, 1.9) ==> string `substring(abc, 2, 1.9)`: 'b'
split_part('a', ',', 0) ==> error INVALID_INDEX_OF_ZERO
chr(65) ==> string not null: 'A'
char(489) ==> string not null: 'é'
chr(-1) ==> string not null: ''
initcap('éCOLE o\'neil-x ǆa') ==> string not null `initcap(éCOLE o'neil-x ǆa)`: 'École O'neil-x ǅa'
lower('ΟΔΟΣ İ') ==> string not null: 'οδος i̇'
lpad(x'01', 3, x'ff') ==> binary not null `lpad(X'01', 3, X'FF')`: x'ffff01'
rpad(x'01', 3) ==> binary not null `rpad(X'01', 3, X'00')`: x'010000'
lpad(7, 3, 0) ==> string not null: '007'
unbase64('SGk=') ==> binary not null: x'4869'
unbase64('S') ==> error (IllegalArgumentException)
base64(repeat('a', 60)) ==> string not null: 'YWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFh\u000d\u000aYWFh'
unhex('4a4') ==> binary: x'04a4'
unhex('zz') ==> binary: NULL
hex(-1) ==> string not null: 'FFFFFFFFFFFFFFFF'
hex(255) ==> string not null: 'FF'
decode(x'c3a9', 'UTF-8') ==> string `decode(X'C3A9', UTF-8)`: 'é'
decode(x'ff', 'UTF-8') ==> error MALFORMED_CHARACTER_CODING
encode('é', 'US-ASCII') ==> error MALFORMED_CHARACTER_CODING
encode('a', 'nope') ==> error INVALID_PARAMETER_VALUE.CHARSET
to_binary('4142') ==> binary: x'4142'
to_binary('ab', 'utf-8') ==> binary: x'6162'
to_binary('SGk=', 'base64') ==> binary not null: x'4869'
to_binary('zz', 'hex') ==> error CONVERSION_INVALID_INPUT
try_to_binary('zz', 'hex') ==> binary: NULL
url_decode('a%20b+c') ==> string: 'a b c'
url_decode('%') ==> error CANNOT_DECODE_URL
try_url_decode('%') ==> string: NULL
is_valid_utf8(string(x'ff')) AS x ==> boolean: false
make_valid_utf8('a') ==> string: 'a'
quote('it\'s') ==> string `quote(it's)`: ''it\'s''
luhn_check('79927398713') ==> boolean: true
mask('aB1-', 'Q', NULL, 'd', '*') ==> string: 'aQd*'
soundex('Tymczak') ==> string not null: 'T522'
soundex('Ashcraft') ==> string not null: 'A261'
format_number(1234567.891, 2) ==> string: '1,234,567.89'
format_number(0.5, 0) ==> string: '0'
format_number(12345, -1) ==> string: NULL
format_number(1234.5D, '#,##0.00') ==> string `format_number(1234.5, #,##0.00)`: '1,234.50'
printf('%5.2f %b %x', 1.234D, true, 255) ==> string not null `printf(%5.2f %b %x, 1.234, true, 255)`: ' 1.23 true ff'
format_string('%d', 'a') ==> error (IllegalFormatConversionException)
parse_url('https://u:p@example.com:80/a/b?x=1&y=2#top', 'HOST') ==> string: 'example.com'
parse_url('https://example.com/a?x=1&y=2', 'QUERY', 'y') ==> string: '2'
parse_url('https://example.com/a?x=1', 'FILE') ==> string: '/a?x=1'
parse_url('https://u@example.com', 'USERINFO') ==> string: 'u'
parse_url('not a url', 'HOST') ==> error INVALID_URL ~~ string: NULL
try_parse_url('not a url', 'HOST') ==> string: NULL
to_number('$1,234.50', '$9,999.99') ==> decimal(6,2) not null: 1234.50
to_number('12-', '99S') ==> decimal(2,0) not null: -12
to_number('<12>', '99PR') ==> decimal(2,0) not null: -12
to_number('012', '000') ==> decimal(3,0) not null: 12
to_number('12', '000') ==> error INVALID_FORMAT.MISMATCH_INPUT
try_to_number('1234', '999') ==> decimal(3,0): NULL
to_number('1.5', '9D99') ==> decimal(3,2) not null: 1.50
to_number('1', 'x') ==> error INVALID_FORMAT.WRONG_NUM_DIGIT
to_char(1234.5, '9,999.99') ==> string not null: '1,234.50'
to_char(12, '99,999') ==> string not null: '    12'
to_char(-12, 'S0000') ==> string not null: '-0012'
to_char(0.5, '99.99') ==> string not null: ' 0.50'
to_char(1234, '99') ==> string not null: '##'
to_char(-12, '999MI') ==> string not null: ' 12-'
to_char(-12, '999PR') ==> string not null: ' <12>'
to_char(12, '$999.00') ==> string not null: '$ 12.00'
to_char(0, '999') ==> string not null: '   '
to_char(12, 'S999') ==> string not null: ' +12'
to_char(1.234, '9.9') ==> string not null: '#.#'
to_varchar(DATE'2024-01-05', 'yyyy/MM') ==> string not null `date_format(DATE '2024-01-05', yyyy/MM)`: '2024/01'
to_char(x'4142', 'hex') AS x ==> string not null: '4142'

# Unlike Spark, which cannot format a decimal with %f.
each
format_string('%s %.1f', 1.50, 1.55) ==> string not null: '1.50 1.6'

each FROM VALUES ('a😀ba😀b'), (''), (NULL) AS t(s)
instr(s, '😀b', 3) AS x ==> int: 5 | 0 | NULL
instr(s, 'b', 1, 2) AS x ==> int: 6 | 0 | NULL
instr(s, 'a', -1, 2) AS x ==> int: 1 | 0 | NULL
instr(s, 'a', 0) AS x ==> int: 0 | 0 | NULL
position('b' IN (s)) AS x ==> int: 3 | 0 | NULL
reverse(binary(s)) AS x ==> binary: x'6280989ff0616280989ff061' | x'' | NULL
to_base32(s) AS x ==> string: 'MHYJ7GEAMJQ7BH4YQBRA====' | '' | NULL
from_base32(to_base32(s)) AS x ==> binary: x'61f09f98806261f09f988062' | x'' | NULL
jaro_winkler_similarity(left(s, 1) || 'mount', 'amonut') AS x ==> double: 0.961111111111 | 0.877777777778 | NULL
sentences(concat(left(s, 1), ' b, c. Then 2.5 more!')) AS x ==> array<array<string>>: [['a', 'b', 'c'], ['Then', '2.5', 'more']] | [['b', 'c'], ['Then', '2.5', 'more']] | NULL

each FROM VALUES (0.0), (-0.5), (12345.0) AS t(m)
to_char(m, 'S999.9') AS x ==> string not null: '   +.0' | '   -.5' | '+###.#'
to_char(m, '9,999.99') AS x ==> string not null: '    0.00' | '    0.50' | '# ###.##'
to_char(m, '99.9PR') AS x ==> string not null: ' 0.0  ' | '  <.5>' | '##.#  '
to_char(m, 'MI99.9') AS x ==> string not null: '  0.0' | '  -.5' | ' ##.#'
to_char(m, '$99.9') AS x ==> string not null: '$ 0.0' | '$ 0.5' | '$##.#'
