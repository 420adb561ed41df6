CREATE TEMP VIEW j AS VALUES ('{"a": 1, "b": {"c": [1, 2.50, "x"], "d e": null}, "l": [{"k": 1}, {"k": "two"}, {}]}'), ('[1, {"a": 2}]'), ('{"a": "é\\n"}'), ('{broken'), (''), (NULL) AS j(j)

each FROM j
get_json_object(j, '$') ==> string: '{"a":1,"b":{"c":[1,2.5,"x"],"d e":null},"l":[{"k":1},{"k":"two"},{}]}' | '[1,{"a":2}]' | '{"a":"é\n"}' | NULL | NULL | NULL
get_json_object(j, '$.a') ==> string: '1' | NULL | 'é\u000a' | NULL | NULL | NULL
get_json_object(j, '$.b') ==> string: '{"c":[1,2.5,"x"],"d e":null}' | NULL | NULL | NULL | NULL | NULL
get_json_object(j, '$.b.c[2]') ==> string: 'x' | NULL | NULL | NULL | NULL | NULL
get_json_object(j, "$['b']['d e']") ==> string `get_json_object(j, $['b']['d e'])`: NULL | NULL | NULL | NULL | NULL | NULL
get_json_object(j, '$.l[*].k') ==> string: '[1,"two"]' | NULL | NULL | NULL | NULL | NULL
get_json_object(j, '$[1].a') ==> string: NULL | '2' | NULL | NULL | NULL | NULL
get_json_object(j, '$[*].a') ==> string: NULL | '2' | NULL | NULL | NULL | NULL
get_json_object(j, 'a') ==> string: NULL | NULL | NULL | NULL | NULL | NULL
json_tuple(j, 'a', 'b', 'z') ==> string `c0`: '1', '{"c":[1,2.5,"x"],"d e":null}', NULL | NULL, NULL, NULL | 'é\u000a', NULL, NULL | NULL, NULL, NULL | NULL, NULL, NULL | NULL, NULL, NULL
json_array_length(j) ==> int: NULL | 2 | NULL | NULL | NULL | NULL
json_object_keys(j) ==> array<string>: ['a', 'b', 'l'] | NULL | ['a'] | NULL | NULL | NULL
from_json(j, 'a STRING, b STRUCT<c: ARRAY<STRING>>') ==> struct<a:string,b:struct<c:array<string>>> `from_json(j)`: ('1', (['1', '2.5', 'x'])) | (NULL, NULL) | ('é\u000a', NULL) | (NULL, NULL) | NULL | NULL
from_json(j, 'a INT') ==> struct<a:int> `from_json(j)`: (1) | (NULL) | (NULL) | (NULL) | NULL | NULL
from_json(j, 'MAP<STRING, STRING>') ==> map<string,string> `entries`: {'a' -> '1', 'b' -> '{"c":[1,2.5,"x"],"d e":null}', 'l' -> '[{"k":1},{"k":"two"},{}]'} | NULL | {'a' -> 'é\u000a'} | NULL | NULL | NULL
from_json(j, 'ARRAY<STRING>') ==> array<string> `from_json(j)`: NULL | ['1', '{"a":2}'] | NULL | NULL | NULL | NULL

each
from_json('{"a": 1.5, "b": "2024-01-05", "c": "2024-01-05T01:02:03Z", "d": "NaN", "e": "SGk=", "f": true}', 'a DECIMAL(3, 2), b DATE, c TIMESTAMP, d DOUBLE, e BINARY, f BOOLEAN') AS x ==> struct<a:decimal(3,2),b:date,c:timestamp,d:double,e:binary,f:boolean>: (1.50, 2024-01-05, 2024-01-05T01:02:03Z, NaN, x'4869', true)
from_json('{"a": "x", "b": 2}', 'a INT, b INT') AS x ==> struct<a:int,b:int>: (NULL, 2)
from_json('{"a": 300, "b": 2}', 'a TINYINT, b FLOAT') AS x ==> struct<a:tinyint,b:float>: (NULL, 2.0)
from_json('{"a": "x"}', 'a INT', map('mode', 'FAILFAST')) AS x ==> error MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION
from_json('{"t": "05/01/2024"}', 't TIMESTAMP', map('timestampFormat', 'dd/MM/yyyy')) AS x ==> struct<t:timestamp>: (2024-01-05T00:00:00Z)
from_json('{"a": 1}', 'ARRAY<STRUCT<a: INT>>') AS x ==> array<struct<a:int>>: [(1)]
from_json("{'a': 1, 'A': 2}", 'a INT') AS x ==> struct<a:int>: (1)
from_json('1', 'INT') AS x ==> error DATATYPE_MISMATCH.INVALID_JSON_SCHEMA
from_json('{x', 'a INT, _corrupt_record STRING') AS x ==> struct<a:int,_corrupt_record:string>: (NULL, '{x')
to_json(named_struct('a', 1, 'b', NULL, 'c', array(1.50, NULL), 'd', map('k', NULL), 'e', 'é"\n')) AS x ==> string: '{"a":1,"c":[1.50,null],"d":{"k":null},"e":"é\"\n"}'
to_json(struct(DATE'2024-01-05', TIMESTAMP'2024-01-05 01:02:03.456789', TIMESTAMP_NTZ'2024-01-05', x'4869', 1.5F, double('nan'), INTERVAL 1 DAY)) AS x ==> string: '{"col1":"2024-01-05","col2":"2024-01-05T01:02:03.456Z","col3":"2024-01-05T00:00:00.000","col4":"SGk=","col5":1.5,"col6":"NaN","col7":"INTERVAL '1' DAY"}'
to_json(map(1, true)) ==> string: '{"1":true}'
to_json(array(1)) ==> string: '[1]'
to_json(1) ==> error DATATYPE_MISMATCH.INVALID_JSON_SCHEMA
to_json(named_struct('t', TIMESTAMP'2024-01-05', 'n', NULL), map('timestampFormat', 'yy', 'ignoreNullFields', 'false')) AS x ==> string: '{"t":"24","n":null}'
schema_of_json('{"b": [1, 2.5], "a": {"x y": null, "z": 12345678901234567890}}') AS x ==> string not null: 'STRUCT<a: STRUCT<`x y`: STRING, z: DECIMAL(20,0)>, b: ARRAY<DOUBLE>>'
schema_of_json('[{"a": 1}, {"b": true, "a": "s"}]') AS x ==> string not null: 'ARRAY<STRUCT<a: STRING, b: BOOLEAN>>'

each
get_json_object('null', '$') AS x ==> string: 'null'
get_json_object('[null]', '$[0]') AS x ==> string: 'null'

set spark.sql.session.timeZone = Asia/Kolkata

each
to_json(array(TIMESTAMP '1850-06-01 01:02:03')) AS x ==> string: '["1850-06-01T01:02:03.000+05:53:28"]'

each FROM VALUES ('{"k":[[1,2],[3]]}'), ('{"k":[[1]]}'), ('{"k":[1,[2,[3,"a"]],{"b":4}]}'), ('{"k":[]}'), ('{"k":[[],[]]}'), ('{"k":["a"]}'), ('{"k":[[{"b":1},{"b":[2,5]}],[{"b":"c"}],[{"c":3}]]}'), ('{"k":[{"b":[1,2]},{"b":["x"]},{"b":[]},{"b":null}]}'), ('{"k":[{"b":["x"]}]}'), ('{"k":[null,[null]]}'), ('{"k":1,"k":2}') AS t(j)
get_json_object(j, '$.k') AS x ==> string: '[[1,2],[3]]' | '[[1]]' | '[1,[2,[3,"a"]],{"b":4}]' | '[]' | '[[],[]]' | '["a"]' | '[[{"b":1},{"b":[2,5]}],[{"b":"c"}],[{"c":3}]]' | '[{"b":[1,2]},{"b":["x"]},{"b":[]},{"b":null}]' | '[{"b":["x"]}]' | '[null,[null]]' | '1'
get_json_object(j, '$.k[*]') AS x ==> string: '[[1,2],[3]]' | '[1]' | '[1,[2,[3,"a"]],{"b":4}]' | NULL | '[[],[]]' | '"a"' | '[[{"b":1},{"b":[2,5]}],[{"b":"c"}],[{"c":3}]]' | '[{"b":[1,2]},{"b":["x"]},{"b":[]},{"b":null}]' | '{"b":["x"]}' | '[null,[null]]' | NULL
get_json_object(j, '$.k[*][*]') AS x ==> string: '[1,2,3]' | '[1]' | '[1,2,3,"a",{"b":4}]' | NULL | NULL | '["a"]' | '[{"b":1},{"b":[2,5]},{"b":"c"},{"c":3}]' | '[{"b":[1,2]},{"b":["x"]},{"b":[]},{"b":null}]' | '[{"b":["x"]}]' | '[null,null]' | NULL
get_json_object(j, '$.k[*][*][*]') AS x ==> string: '[[1,2],3]' | '[1]' | '[[2,3,"a"]]' | NULL | NULL | NULL | '[[{"b":1},{"b":[2,5]}],{"b":"c"},{"c":3}]' | NULL | NULL | '[null]' | NULL
get_json_object(j, '$.k[0][*]') AS x ==> string: '[1,2]' | '[1]' | NULL | NULL | NULL | NULL | '[{"b":1},{"b":[2,5]}]' | NULL | NULL | NULL | NULL
get_json_object(j, '$.k[*][0]') AS x ==> string: '[1,3]' | '1' | '2' | NULL | NULL | NULL | '[{"b":1},{"b":"c"},{"c":3}]' | NULL | NULL | 'null' | NULL
get_json_object(j, '$.k[0]') AS x ==> string: '[1,2]' | '[1]' | '1' | NULL | '[]' | 'a' | '[{"b":1},{"b":[2,5]}]' | '{"b":[1,2]}' | '{"b":["x"]}' | 'null' | NULL
get_json_object(j, '$.k[*][*].b') AS x ==> string: NULL | NULL | '[4]' | NULL | NULL | NULL | NULL | '[1,2,"x"]' | '["x"]' | NULL | NULL
get_json_object(j, '$.k[*].b') AS x ==> string: NULL | NULL | '4' | NULL | NULL | NULL | NULL | '[[1,2],["x"],[]]' | '["x"]' | NULL | NULL
get_json_object(j, '$.k[*].b[*]') AS x ==> string: NULL | NULL | NULL | NULL | NULL | NULL | NULL | '[[1,2],["x"],[]]' | '["x"]' | NULL | NULL
get_json_object(j, '$.k[0].b[*]') AS x ==> string: NULL | NULL | NULL | NULL | NULL | NULL | NULL | '[1,2]' | '"x"' | NULL | NULL
get_json_object(j, '$.k[*].b[0]') AS x ==> string: NULL | NULL | NULL | NULL | NULL | NULL | NULL | '[1,"x"]' | '"x"' | NULL | NULL
get_json_object(j, '$.k[0][*].b') AS x ==> string: NULL | NULL | NULL | NULL | NULL | NULL | '[1,[2,5]]' | NULL | NULL | NULL | NULL
get_json_object(j, '$.*') AS x ==> string: NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
get_json_object(j, '$. k') AS x ==> string: '[[1,2],[3]]' | '[[1]]' | '[1,[2,[3,"a"]],{"b":4}]' | '[]' | '[[],[]]' | '["a"]' | '[[{"b":1},{"b":[2,5]}],[{"b":"c"}],[{"c":3}]]' | '[{"b":[1,2]},{"b":["x"]},{"b":[]},{"b":null}]' | '[{"b":["x"]}]' | '[null,[null]]' | '1'

each FROM VALUES ('[{"k":1},{"k":"x"}]'), ('[{"k":1},5]'), ('[{"k":1},null]'), ('{"k":"x"}'), ('[{"k":[1,"x"]},{"k":[2]}]'), ('[1,"x"]'), ('[[1],["x"]]'), ('{"a":{"k":1},"b":{"k":"x"}}'), ('{"a":1,"b":"x"}'), ('{"a":[{"k":1},{"k":"x"}],"b":2}'), ('{"a":[1,"x"],"b":2}'), ('[{"k":1},{"k":') AS t(j)
from_json(j, 'array<struct<k:int>>') AS x ==> array<struct<k:int>>: [(1), (NULL)] | NULL | [(1), NULL] | [(NULL)] | [(NULL), (NULL)] | NULL | NULL | [(NULL)] | [(NULL)] | [(NULL)] | [(NULL)] | NULL
from_json(j, 'array<struct<k:array<int>>>') AS x ==> array<struct<k:array<int>>>: [(NULL), (NULL)] | NULL | [(NULL), NULL] | [(NULL)] | [(NULL), ([2])] | NULL | NULL | [(NULL)] | [(NULL)] | [(NULL)] | [(NULL)] | NULL
from_json(j, 'array<int>') AS x ==> array<int>: NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
from_json(j, 'array<array<int>>') AS x ==> array<array<int>>: NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
from_json(j, 'array<map<string,int>>') AS x ==> array<map<string,int>>: NULL | NULL | [{'k' -> 1}, NULL] | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
from_json(j, 'map<string,struct<k:int>>') AS x ==> map<string,struct<k:int>>: NULL | NULL | NULL | NULL | NULL | NULL | NULL | {'a' -> (1), 'b' -> (NULL)} | NULL | NULL | NULL | NULL
from_json(j, 'map<string,int>') AS x ==> map<string,int>: NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
from_json(j, 'a array<struct<k:int>>, b int') AS x ==> struct<a:array<struct<k:int>>,b:int>: (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | ([(1), (NULL)], 2) | (NULL, 2) | (NULL, NULL)
from_json(j, 'a array<int>, b int') AS x ==> struct<a:array<int>,b:int>: (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, NULL) | (NULL, 2) | (NULL, 2) | (NULL, NULL)
