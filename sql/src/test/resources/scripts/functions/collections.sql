CREATE TEMP VIEW a AS VALUES (array(3, 1, NULL, 3), 3, map('a', 1, 'b', NULL)), (array(), 1, map()), (NULL, 2, NULL), (array(2, 5), NULL, map('c', 3)) AS a(a, n, m)

each FROM a
array(n, 1.5) ==> array<decimal(11,1)> not null: [3.0, 1.5] | [1.0, 1.5] | [2.0, 1.5] | [NULL, 1.5]
size(a) ==> int: 4 | 0 | NULL | 2 ~~ int not null: 4 | 0 | -1 | 2
cardinality(m) ==> int: 2 | 0 | NULL | 1 ~~ int not null: 2 | 0 | -1 | 1
array_size(a) ==> int: 4 | 0 | NULL | 2
a[0] ==> error INVALID_ARRAY_INDEX ~~ int: 3 | NULL | NULL | 2
a[n] ==> error INVALID_ARRAY_INDEX ~~ int: 3 | NULL | NULL | NULL
get(a, 1) ==> int: 1 | NULL | NULL | 5
element_at(a, -1) ==> error INVALID_ARRAY_INDEX_IN_ELEMENT_AT ~~ int: 3 | NULL | NULL | 5
try_element_at(a, n) ==> int: NULL | NULL | NULL | NULL
element_at(a, 0) ==> error INVALID_INDEX_OF_ZERO
m['a'] ==> int: 1 | NULL | NULL | NULL
m.c ==> int `c`: NULL | NULL | NULL | 3
element_at(m, 'z') ==> int: NULL | NULL | NULL | NULL
array_contains(a, 5) ==> boolean: NULL | false | NULL | true
array_contains(a, n) ==> boolean: true | false | NULL | NULL
array_contains(a, 1.0) ==> boolean: true | false | NULL | false
array_position(a, 1) ==> bigint: 2 | 0 | NULL | 0
array_min(a) ==> int: 1 | NULL | NULL | 2
array_max(a) ==> int: 3 | NULL | NULL | 5
arrays_overlap(a, array(5)) ==> boolean: NULL | false | NULL | true
array_distinct(a) ==> array<int>: [3, 1, NULL] | [] | NULL | [2, 5]
array_remove(a, 3) ==> array<int>: [1, NULL] | [] | NULL | [2, 5]
array_compact(a) ==> array<int>: [3, 1, 3] | [] | NULL | [2, 5]
array_union(a, array(1L, 9L)) ==> array<bigint> `array_union(a, array(1, 9))`: [3, 1, NULL, 9] | [1, 9] | NULL | [2, 5, 1, 9]
array_intersect(a, array(NULL, 3, 5)) ==> array<int>: [3, NULL] | [] | NULL | [5]
array_except(a, array(1)) ==> array<int>: [3, NULL] | [] | NULL | [2, 5]
array_append(a, n) ==> array<int>: [3, 1, NULL, 3, 3] | [1] | NULL | [2, 5, NULL]
array_prepend(a, 0) ==> array<int>: [0, 3, 1, NULL, 3] | [0] | NULL | [0, 2, 5]
array_insert(a, 2, n) ==> array<int>: [3, 3, 1, NULL, 3] | [NULL, 1] | NULL | [2, NULL, 5]
array_insert(a, -1, 0) ==> array<int>: [3, 1, NULL, 3, 0] | [0] | NULL | [2, 5, 0]
array_insert(a, -4, 0) ==> array<int>: [3, 0, 1, NULL, 3] | [0, NULL, NULL, NULL] | NULL | [0, NULL, 2, 5]
array_repeat(a, n) ==> array<array<int>>: [[3, 1, NULL, 3], [3, 1, NULL, 3], [3, 1, NULL, 3]] | [[]] | [NULL, NULL] | NULL
slice(a, 2, 2) ==> array<int>: [1, NULL] | [] | NULL | [5]
slice(a, -3, 9) ==> array<int>: [1, NULL, 3] | [] | NULL | []
sort_array(a) ==> array<int> `sort_array(a, true)`: [NULL, 1, 3, 3] | [] | NULL | [2, 5]
sort_array(a, false) ==> array<int>: [3, 3, 1, NULL] | [] | NULL | [5, 2]
array_sort(a) AS x ==> array<int>: [1, 3, 3, NULL] | [] | NULL | [2, 5]
reverse(a) ==> array<int>: [3, NULL, 1, 3] | [] | NULL | [5, 2]
concat(a, array(n)) ==> array<int>: [3, 1, NULL, 3, 3] | [1] | NULL | [2, 5, NULL]
a || a ==> array<int> `concat(a, a)`: [3, 1, NULL, 3, 3, 1, NULL, 3] | [] | NULL | [2, 5, 2, 5]
flatten(array(a, array(0))) ==> array<int>: [3, 1, NULL, 3, 0] | [0] | NULL | [2, 5, 0]
arrays_zip(a, array('x')) ==> array<struct<a:int,1:string>>: [(3, 'x'), (1, NULL), (NULL, NULL), (3, NULL)] | [(NULL, 'x')] | NULL | [(2, 'x'), (5, NULL)]
array_join(a, '-') ==> string: '3-1-3' | '' | NULL | '2-5'
array_join(a, '-', '?') ==> string: '3-1-?-3' | '' | NULL | '2-5'
sequence(1, n) ==> array<int>: [1, 2, 3] | [1] | [1, 2] | NULL
sort_array(shuffle(a)) AS x ==> array<int>: [NULL, 1, 3, 3] | [] | NULL | [2, 5]
map_keys(m) ==> array<string>: ['a', 'b'] | [] | NULL | ['c']
map_values(m) ==> array<int>: [1, NULL] | [] | NULL | [3]
map_entries(m) ==> array<struct<key:string,value:int>>: [('a', 1), ('b', NULL)] | [] | NULL | [('c', 3)]
map_from_entries(map_entries(m)) ==> map<string,int>: {'a' -> 1, 'b' -> NULL} | {} | NULL | {'c' -> 3}
map_contains_key(m, 'b') ==> boolean: true | false | NULL | false
map_concat(m, map('z', 1.5)) ==> map<string,decimal(11,1)>: {'a' -> 1.0, 'b' -> NULL, 'z' -> 1.5} | {'z' -> 1.5} | NULL | {'c' -> 3.0, 'z' -> 1.5}
map('k', n, 'l', 2L) ==> map<string,bigint> not null `map(k, n, l, 2)`: {'k' -> 3, 'l' -> 2} | {'k' -> 1, 'l' -> 2} | {'k' -> 2, 'l' -> 2} | {'k' -> NULL, 'l' -> 2}
map_from_arrays(map_keys(m), map_values(m)) ==> map<string,int>: {'a' -> 1, 'b' -> NULL} | {} | NULL | {'c' -> 3}
struct(n, a).a ==> array<int>: [3, 1, NULL, 3] | [] | NULL | [2, 5]
named_struct('p', n, 'q', m) ==> struct<p:int,q:map<string,int>> not null: (3, {'a' -> 1, 'b' -> NULL}) | (1, {}) | (2, NULL) | (NULL, {'c' -> 3})
array(named_struct('p', n), NULL).p ==> array<int> not null: [3, NULL] | [1, NULL] | [2, NULL] | [NULL, NULL]

each
array() ==> array<void> not null: []
map() ==> map<void,void> not null: {}
array(1, 'a') ==> error CAST_INVALID_INPUT ~~ array<string> not null: ['1', 'a']
array(1, true) ==> error DATATYPE_MISMATCH.DATA_DIFF_TYPES
array(array(1), array(1.5)) ==> array<array<decimal(11,1)>> not null: [[1.0], [1.5]]
map(1) ==> error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
map(NULL, 1) ==> error NULL_MAP_KEY
map(1, 1, 1, 2) ==> error DUPLICATED_MAP_KEY
map(map(1, 1), 1) ==> error DATATYPE_MISMATCH.INVALID_MAP_KEY_TYPE
map(1, 'a')[1L] ==> string `map(1, a)[1]`: 'a'
map_from_arrays(array(1), array(1, 2)) ==> error
map_from_entries(array(struct(1, 2), NULL)) ==> map<int,int>: NULL
named_struct('a') ==> error WRONG_NUM_ARGS.WITHOUT_SUGGESTION
named_struct(1, 2) ==> error DATATYPE_MISMATCH.CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING
size(1) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
size(NULL) ==> int: NULL ~~ int not null: -1
array_contains(array(1), '1') ==> error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
array_contains(array(1), NULL) ==> error DATATYPE_MISMATCH.NULL_TYPE
array_union(array(1), array('a')) ==> error DATATYPE_MISMATCH.BINARY_ARRAY_DIFF_TYPES
array_distinct(array(0.0D, double('nan'), double('nan'))) ==> array<double> not null `array_distinct(array(0.0, nan, nan))`: [0.0, NaN]
array_distinct(array(struct(1, 'a'), struct(1, 'a'))) ==> array<struct<col1:int,col2:string>> not null: [(1, 'a')]
sort_array(array('b', 'é', 'B')) ==> array<string> not null `sort_array(array(b, é, B), true)`: ['B', 'b', 'é']
slice(array(1), 0, 1) ==> error INVALID_PARAMETER_VALUE.START
slice(array(1), 1, -1) ==> error INVALID_PARAMETER_VALUE.LENGTH
array_insert(array(1), 0, 1) ==> error INVALID_INDEX_OF_ZERO
sequence(5, 1) ==> array<int> not null: [5, 4, 3, 2, 1]
sequence(1, 9, 4) ==> array<int> not null: [1, 5, 9]
sequence(1, 9, -1) ==> error (IllegalArgumentException)
sequence(1, 3000000000) ==> error COLLECTION_SIZE_LIMIT_EXCEEDED.PARAMETER
sequence(DATE'2024-01-31', DATE'2024-04-30', INTERVAL 1 MONTH) ==> array<date> not null `sequence(DATE '2024-01-31', DATE '2024-04-30', INTERVAL '1' MONTH)`: [2024-01-31, 2024-02-29, 2024-03-31, 2024-04-30]
sequence(DATE'2024-01-02', DATE'2023-12-31') ==> array<date> not null `sequence(DATE '2024-01-02', DATE '2023-12-31')`: [2024-01-02, 2024-01-01, 2023-12-31]
sequence(TIMESTAMP'2024-01-01', TIMESTAMP'2024-01-02', INTERVAL 10 HOURS) ==> array<timestamp> not null `sequence(TIMESTAMP '2024-01-01 00:00:00', TIMESTAMP '2024-01-02 00:00:00', INTERVAL '10' HOUR)`: [2024-01-01T00:00:00Z, 2024-01-01T10:00:00Z, 2024-01-01T20:00:00Z]

each
array_distinct(array(-0D, 0D, 1D)) AS x ==> array<double> not null: [0.0, 1.0]
array_union(array(-0D), array(0D)) AS x ==> array<double> not null: [0.0]
array_except(array(-0D), array(1D)) AS x ==> array<double> not null: [0.0]
array_append(array(16777217), 1.5F) AS x ==> array<float> not null: [1.6777216E7, 1.5]
array_append(array(1), 1.5) AS x ==> error DATATYPE_MISMATCH.ARRAY_FUNCTION_DIFF_TYPES
zip_with(array(1), array('a'), (n, s) -> (s, n)) AS x ==> array<struct<s:string,n:int>> not null: [('a', 1)]
