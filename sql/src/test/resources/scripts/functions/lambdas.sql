CREATE TEMP VIEW a AS VALUES (array(3, 1, NULL), 10, map('a', 1, 'b', NULL)), (array(), 1, map()), (NULL, 2, NULL), (array(2, 5), NULL, map('c', 3)) AS a(a, n, m)

each FROM a
transform(a, v -> v + n) AS x ==> array<int>: [13, 11, NULL] | [] | NULL | [NULL, NULL]
transform(a, (v, i) -> concat(v, ':', i)) AS x ==> array<string>: ['3:0', '1:1', NULL] | [] | NULL | ['2:0', '5:1']
transform(a, v -> transform(a, w -> v * w)) AS x ==> array<array<int>>: [[9, 3, NULL], [3, 1, NULL], [NULL, NULL, NULL]] | [] | NULL | [[4, 10], [10, 25]]
filter(a, v -> v > 1) AS x ==> array<int>: [3] | [] | NULL | [2, 5]
filter(a, (v, i) -> i > 0) AS x ==> array<int>: [1, NULL] | [] | NULL | [5]
exists(a, v -> v > 4) AS x ==> boolean: NULL | false | NULL | true
forall(a, v -> v > 0) AS x ==> boolean: NULL | true | NULL | true
forall(a, v -> v > 2) AS x ==> boolean: false | true | NULL | false
aggregate(a, 0, (s, v) -> s + coalesce(v, n)) AS x ==> int: 14 | 0 | NULL | 7
reduce(a, '', (s, v) -> concat_ws('-', s, v), s -> upper(s) || n) AS x ==> string: '-3-110' | '1' | NULL | NULL
aggregate(a, 0, (s, v) -> s + 0.5) AS x ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
zip_with(a, array('p', 'q'), (v, w) -> concat(v, w)) AS x ==> array<string>: ['3p', '1q', NULL] | [NULL, NULL] | NULL | ['2p', '5q']
array_sort(a, (l, r) -> coalesce(r, 0) - coalesce(l, 0)) AS x ==> array<int>: [3, 1, NULL] | [] | NULL | [5, 2]
array_sort(a, (l, r) -> l - r) AS x ==> error
transform_keys(m, (k, v) -> upper(k)) AS x ==> map<string,int>: {'A' -> 1, 'B' -> NULL} | {} | NULL | {'C' -> 3}
transform_keys(m, (k, v) -> 1) AS x ==> error DUPLICATED_MAP_KEY
transform_values(m, (k, v) -> v + n) AS x ==> map<string,int>: {'a' -> 11, 'b' -> NULL} | {} | NULL | {'c' -> NULL}
map_filter(m, (k, v) -> v > 0) AS x ==> map<string,int>: {'a' -> 1} | {} | NULL | {'c' -> 3}
map_zip_with(m, map('a', 'x', 'z', 'y'), (k, v, w) -> concat_ws('/', k, v, w)) AS x ==> map<string,string>: {'a' -> 'a/1/x', 'b' -> 'b', 'z' -> 'z/y'} | {'a' -> 'a/x', 'z' -> 'z/y'} | NULL | {'a' -> 'a/x', 'c' -> 'c/3', 'z' -> 'z/y'}
filter(a, v -> v) AS x ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
transform(a, (p, q, r) -> p) AS x ==> error INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH
transform(n, v -> v) AS x ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
upper(v -> v) AS x ==> error INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION

each FROM a
explode(a) ==> int `col`: 3 | 1 | NULL | 2 | 5
explode_outer(a) ==> int `col`: 3 | 1 | NULL | NULL | NULL | 2 | 5
posexplode(a) ==> int not null `pos`: 0, 3 | 1, 1 | 2, NULL | 0, 2 | 1, 5
posexplode_outer(m) ==> int `pos`: 0, 'a', 1 | 1, 'b', NULL | NULL, NULL, NULL | NULL, NULL, NULL | 0, 'c', 3
explode(m) ==> string not null `key`: 'a', 1 | 'b', NULL | 'c', 3
inline(array(struct(n, 'a'), NULL)) ==> int `n`: 10, 'a' | NULL, NULL | 1, 'a' | NULL, NULL | 2, 'a' | NULL, NULL | NULL, 'a' | NULL, NULL
stack(2, n, 'a', 7) ==> int `col0`: 10, 'a' | 7, NULL | 1, 'a' | 7, NULL | 2, 'a' | 7, NULL | NULL, 'a' | 7, NULL
explode(n) ==> error DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE
