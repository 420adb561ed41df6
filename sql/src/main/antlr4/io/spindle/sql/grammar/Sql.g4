/*
 * Spark's SQL dialect, shaped so that a cold parser decides nearly everything from one or two tokens:
 *
 *  - The lexer knows no keywords. KeywordLexer gives each word its token type with a hash look-up.
 *  - Chains of operators, joins and set operations are flat lists, which the readers give their
 *    precedence. Their length costs no stack.
 *  - Forms that look like calls (EXTRACT, TRIM, ROLLUP, LIKE ANY) are parsed as calls.
 */
grammar Sql;

// KeywordLexer relies on ALL being the first keyword and WITHIN the last.
tokens {
  UNIT,
  ALL, ADD, ALTER, ANALYZE, AND, ANTI, AS, ASC, BETWEEN, BOTH, BY, CACHE, CASCADE, CASE, CAST,
  CATALOGS, CLEAR, CLUSTER, COLUMNS, COMMENT, CREATE, CROSS, CUBE, CURRENT, DATABASE, DATABASES, DESC,
  DESCRIBE, DIRECTORY, DISTINCT, DISTRIBUTE, DIV, DROP, ELSE, END, ESCAPE, EXCEPT, EXCLUDE, EXISTS,
  EXPLAIN, EXTENDED, EXTERNAL, FALSE, FILTER, FIRST, FOLLOWING, FOR, FROM, FULL, GLOBAL, GROUP,
  GROUPING, HAVING, IF, IGNORE, ILIKE, IN, INCLUDE, INNER, INSERT, INTERSECT, INTERVAL, INTO, IS,
  JOIN, LAST, LATERAL, LAZY, LEADING, LEFT, LIKE, LIMIT, LOCATION, MINUS, MSCK, NATURAL, NOT, NULL,
  NULLS, OFFSET, ON, OPTIONS, OR, ORDER, OUTER, OVER, OVERWRITE, PARTITION, PARTITIONED, PARTITIONS,
  PERCENT, PIVOT, PLACING, PRECEDING, PURGE, QUALIFY, RANGE, RECOVER, RECURSIVE, REFRESH, REGEXP,
  RENAME, REPAIR, REPEATABLE, REPLACE, RESET, RESPECT, RESTRICT, RIGHT, RLIKE, ROLLUP, ROW, ROWS,
  SELECT, SEMI, SET, SETS, SHOW, SORT, STORED, SYNC, TABLE, TABLES, TABLESAMPLE, TBLPROPERTIES, TEMP,
  TEMPORARY, THEN, TIME, TO, TRAILING, TRUE, TRUNCATE, TRY_CAST, UNBOUNDED, UNCACHE, UNION, UNKNOWN,
  UNPIVOT, UNSET, USE, USING, VALUES, VIEW, VIEWS, WHEN, WHERE, WINDOW, WITH, ZONE, WITHIN
}

wholeStatement : statement ';'* EOF ;
wholeItem : item EOF ;
wholePath : path EOF ;
wholeType : type EOF ;
wholeSchema : (fields | type) EOF ;

statement
  : query                                                                        # queryStatement
  | CREATE (OR REPLACE)? GLOBAL? (TEMP | TEMPORARY) VIEW path
      ( ('(' fields ')')? USING format=path optionList?
      | words? (COMMENT STRING)? AS query
      )                                                                          # createView
  | SET TIME ZONE (STRING | WORD)                                                # setTimeZone
  | (SET | RESET) .*?                                                            # setting
  | EXPLAIN modeName=(WORD | EXTENDED)? query                                    # explain
  | CACHE LAZY? TABLE path optionList? (AS? query)?                                # cache
  | UNCACHE TABLE (IF EXISTS)? path                                              # uncache
  | CLEAR CACHE                                                                  # clearCache
  | command                                                                      # catalogCommand
  | (DESC | DESCRIBE) WORD? query                                                # describe
  ;

// The catalog. DATABASE also stands for SCHEMA and NAMESPACE, COLUMNS for COLUMN, EXTENDED for FORMATTED.

command
  : CREATE DATABASE (IF NOT EXISTS)? path tableClause*                           # createDatabase
  | DROP DATABASE (IF EXISTS)? path (RESTRICT | CASCADE)?                        # dropDatabase
  | USE DATABASE? path                                                           # use
  | CREATE EXTERNAL? TABLE (IF NOT EXISTS)? target=path
      (LIKE model=path | '(' fields ')')? tableClause* (AS? query)?              # createTable
  | CREATE (OR REPLACE)? VIEW (IF NOT EXISTS)? path words? tableClause* AS query # createStoredView
  | ALTER VIEW path AS query                                                     # alterView
  | DROP (VIEW | TABLE) (IF EXISTS)? path PURGE?                                 # drop
  | ALTER (TABLE | VIEW) path change                                             # alter
  | MSCK? REPAIR TABLE path ((ADD | DROP | SYNC) PARTITIONS)?                    # repair
  | TRUNCATE TABLE path partition?                                               # truncate
  | REFRESH (STRING | TABLE? path)                                               # refresh
  | ANALYZE TABLE path .*?                                                       # analyze
  | INSERT OVERWRITE DIRECTORY STRING? tableClause+ query                        # insertDirectory
  | (WITH namedQuery (',' namedQuery)*)? INSERT (INTO | OVERWRITE) TABLE? path
      (partition (IF NOT EXISTS)?)? (words | BY byName=WORD)? query              # insert
  | SHOW DATABASES (LIKE? STRING)?                                               # showDatabases
  | SHOW (TABLES | VIEWS) ((FROM | IN) path)? (LIKE? STRING)?                    # showTables
  | SHOW COLUMNS (FROM | IN) path ((FROM | IN) word)?                            # showColumns
  | SHOW PARTITIONS path partition?                                              # showPartitions
  | SHOW TBLPROPERTIES path ('(' STRING ')')?                                    # showProperties
  | SHOW CREATE TABLE path                                                       # showCreate
  | SHOW (CATALOGS | CURRENT DATABASE)                                           # showCatalog
  | (DESC | DESCRIBE) DATABASE EXTENDED? path                                    # describeDatabase
  | (DESC | DESCRIBE) TABLE? EXTENDED? tablePath bareName?                       # describeTable
  ;

tableClause
  : (USING | STORED AS) format=path
  | optionList
  | PARTITIONED BY (words | '(' fields ')')
  | LOCATION STRING
  | COMMENT STRING
  | (TBLPROPERTIES | WITH WORD) properties
  ;

change
  : ADD (IF NOT EXISTS)? newPartition+                                           # addPartitions
  | DROP (IF EXISTS)? partition (',' partition)* PURGE?                          # dropPartitions
  | RECOVER PARTITIONS                                                           # recoverPartitions
  | RENAME TO path                                                               # rename
  | ADD COLUMNS ('(' fields ')' | fields)                                        # addColumns
  | partition? SET LOCATION STRING                                               # setLocation
  | SET TBLPROPERTIES properties                                                 # setProperties
  | UNSET TBLPROPERTIES (IF EXISTS)? '(' STRING (',' STRING)* ')'                # unsetProperties
  ;

newPartition : partition (LOCATION STRING)? ;
partition : PARTITION '(' partitionValue (',' partitionValue)* ')' ;
partitionValue : word ('=' (bareName? STRING | minus='-'? NUMBER | TRUE | FALSE | NULL))? ;

optionList : OPTIONS properties ;
properties : '(' option (',' option)* ')' ;
option : (path | key=STRING) '='? setTo=(STRING | NUMBER | TRUE | FALSE) ;

// Queries

query
  : (WITH RECURSIVE? namedQuery (',' namedQuery)*)?
    queryTerm (setOperator queryTerm)*
    (ORDER BY order=sortItems)?
    (CLUSTER BY cluster=expressions)?
    (DISTRIBUTE BY distribute=expressions)?
    (SORT BY sort=sortItems)?
    windows?
    (LIMIT limit=expression)?
    (OFFSET offset=expression)?
  ;

namedQuery : name words? AS? '(' query ')' ;
setOperator : kind=(UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)? ;
queryTerm : select | FROM source step* select? | TABLE path | values | '(' query ')' ;
values : VALUES expressions tableAlias? ;

select
  : SELECT ('/*+' hint (','? hint)* '*/')* (DISTINCT | ALL)? item (',' item)*
    (FROM source step*)?
    (WHERE where=expression)?
    groupBy?
    (HAVING having=expression)?
    windows?
    (QUALIFY qualify=expression)?
  ;

hint : word ('(' expressions ')')? ;
item : expression (AS (word | words) | bareName | END)? ;
groupBy : GROUP BY (expressions (WITH (ROLLUP | CUBE) | ','? groupingSets)? | groupingSets) (',' more=expressions)? ;
groupingSets : GROUPING SETS '(' expressions ')' ;
windows : WINDOW namedWindow (',' namedWindow)* ;
namedWindow : name AS window ;
sortItems : sortItem (',' sortItem)* ;
sortItem : expression (ASC | DESC)? (NULLS (FIRST | LAST))? ;

source : LATERAL? table | values ;

table
  : ( tableName=tablePath (call='(' arguments? ')')?
    | '(' (query | table step*) ')'
    )
    sample? tableAlias?
  ;

tablePath : (bareName | GROUP | ORDER | LEFT | RIGHT) ('.' word)* ;
tableAlias : (AS word | bareName) words? ;
sample : TABLESAMPLE '(' NUMBER (PERCENT | ROWS) ')' (REPEATABLE '(' seed=NUMBER ')')? ;

step
  : ',' source                                                                   # comma
  | NATURAL? joinType JOIN source (ON expression | USING words)?                 # join
  | LATERAL VIEW OUTER? name '(' arguments? ')' view=bareName
      (AS word (',' word)* | bare+=bareName (',' bare+=bareName)*)?            # lateralView
  | PIVOT '(' aggregates+=item (',' aggregates+=item)* FOR (word | words)
      IN '(' choices+=item (',' choices+=item)* ')' ')' tableAlias?              # pivot
  | UNPIVOT ((INCLUDE | EXCLUDE) NULLS)? '(' (valueName=word | words) FOR label=word
      IN '(' item (',' item)* ')' ')' tableAlias?                                # unpivot
  ;

joinType : (INNER | CROSS | (LEFT | RIGHT | FULL) OUTER? | LEFT? (SEMI | ANTI))? ;

// Expressions

expressions : expression (',' expression)* ;
expression : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation : nots+=(NOT | '!')* value predicate? ;

predicate
  : NOT? BETWEEN value AND value                                                 # between
  | NOT? IN '(' (query | expressions) ')'                                        # in
  | NOT? kind=(LIKE | ILIKE | RLIKE | REGEXP) value (ESCAPE STRING)?             # like
  | IS NOT? (kind=(NULL | TRUE | FALSE | UNKNOWN) | DISTINCT FROM value)         # is
  ;

value : operand (operator operand)* ;

operator
  : '*' | '/' | '%' | DIV | '+' | '-' | '||' | '&' | '^' | '|'
  | '=' | '==' | '<=>' | '<>' | '!=' | '<=' | '>=' | '!<' | '!>' | '<' '<'? | '>' ('>' '>'?)?
  ;

operand : signs+=('+' | '-' | '~')* primary suffix* ;
suffix : '.' (word | star) | '[' value ']' | '::' type ;
star : '*' (EXCEPT '(' path (',' path)* ')')? ;

primary
  : NUMBER                                                                       # number
  | STRING+                                                                      # string
  | (NULL | TRUE | FALSE)                                                        # truth
  | ('?' | ':' word)                                                             # parameter
  | star                                                                         # allColumns
  | CASE subject=expression? (WHEN tests+=expression THEN results+=expression)+
      (ELSE otherwise=expression)? END                                           # choice
  | (CAST | TRY_CAST) '(' expression AS type ')'                                 # cast
  | EXISTS '(' query ')'                                                         # exists
  | INTERVAL (amount UNIT (TO to=UNIT | (amount UNIT)*) | STRING)                # interval
  | '(' (query | arguments)? ')'                                                 # parentheses
  | name (STRING | callSuffix)?                                                  # named
  | (CAST | INTERVAL | VALUES | TABLE)                                           # keywordColumn
  ;

amount : sign=('+' | '-')? (NUMBER | STRING) ;

callSuffix
  : '(' (DISTINCT | ALL | side=(BOTH | LEADING | TRAILING) FROM?)? arguments? (inner=(IGNORE | RESPECT) NULLS)? ')'
    (WITHIN GROUP '(' ORDER BY sortItems ')')?
    (FILTER '(' WHERE expression ')')?
    (outer=(IGNORE | RESPECT) NULLS)?
    (OVER window)?
  ;

arguments : argument (separators+=(',' | FROM | FOR | PLACING | IN) argument)* ;
argument : ((name | '(' name (',' name)* ')') arrow='->')? expression (AS word)? ;

window
  : name
  | '(' bareName? ((PARTITION | DISTRIBUTE | CLUSTER) BY expressions)? ((ORDER | SORT) BY sortItems)?
      (unit=(ROWS | RANGE) (BETWEEN bound AND bound | bound))? ')'
  ;

bound : CURRENT ROW | (UNBOUNDED | value) (PRECEDING | FOLLOWING) ;

// Types

type
  : INTERVAL (UNIT (TO UNIT)?)?
  | bareName ('(' NUMBER (',' NUMBER)? ')' | '<' (fields | type (',' type)?) '>' | '<>' | (WITH WORD | WORD) TIME ZONE)?
  ;

fields : field (',' field)* ;
field : word ':'? type (NOT NULL)? (COMMENT STRING)? ;

// Names, from those that may stand anywhere to those that need AS or a dot before them

path : word ('.' word)* ;
words : '(' word (',' word)* ')' ;

bareName
  : WORD | QUOTED | UNIT | ADD | ALTER | ANALYZE | ASC | BY | CACHE | CASCADE | CATALOGS | CLEAR
  | COLUMNS | COMMENT | CREATE | CUBE | CURRENT | DATABASE | DATABASES | DESC | DESCRIBE | DIRECTORY
  | DROP | EXCLUDE | EXPLAIN | EXTENDED | EXTERNAL | FILTER | FIRST | FOLLOWING | GLOBAL | GROUPING
  | IF | IGNORE | INCLUDE | INSERT | INTO | LAST | LAZY | LOCATION | MSCK | NULLS | OPTIONS
  | OVERWRITE | PARTITION | PARTITIONED | PARTITIONS | PERCENT | PLACING | PRECEDING | PURGE | RANGE
  | RECOVER | RECURSIVE | REFRESH | RENAME | REPAIR | REPEATABLE | REPLACE | RESET | RESPECT
  | RESTRICT | ROLLUP | ROW | ROWS | SET | SETS | SHOW | STORED | SYNC | TABLES | TBLPROPERTIES | TEMP
  | TEMPORARY | TIME | TO | TRUNCATE | UNBOUNDED | UNCACHE | UNKNOWN | UNSET | USE | VIEW | VIEWS
  | ZONE
  ;

name
  : bareName | ALL | AND | ANTI | BETWEEN | CLUSTER | CROSS | DISTRIBUTE | DIV | END | ESCAPE | EXISTS
  | FOR | FROM | FULL | GROUP | ILIKE | IN | INNER | IS | LEFT | LIKE | LIMIT | MINUS | NATURAL
  | OFFSET | ON | OR | ORDER | OUTER | OVER | PIVOT | QUALIFY | REGEXP | RIGHT | RLIKE | SEMI | SORT
  | UNPIVOT | WINDOW | WITHIN
  ;

word
  : name | AS | BOTH | CASE | CAST | DISTINCT | ELSE | EXCEPT | FALSE | HAVING | INTERSECT | INTERVAL
  | JOIN | LATERAL | LEADING | NOT | NULL | SELECT | TABLE | TABLESAMPLE | THEN | TRAILING | TRUE
  | TRY_CAST | UNION | USING | VALUES | WHEN | WHERE | WITH
  ;

// Tokens

NUMBER : ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) ([eE] [+-]? [0-9]+)? ([lLsSyYfFdD] | [bB] [dD])? ;
WORD : [a-zA-Z0-9_\u00C0-\u1FFF\u2070-\u2FFF\u3001-\uFEFE]+ ;
QUOTED : '`' (~'`' | '``')* '`' ;

STRING
  : '\'' (~['\\] | '\\' . | '\'\'')* '\''
  | '"' (~["\\] | '\\' . | '""')* '"'
  | [rR] ('\'' ~'\''* '\'' | '"' ~'"'* '"')
  ;

// Comments nest; KeywordLexer skips to the end of one.
COMMENT_START : '/*' ;
LINE_COMMENT : '--' ~[\r\n]* -> skip ;
SPACE : [ \t\r\n\f\u000B\u00A0\u2000-\u200A\u2028\u202F\u205F\u3000\uFEFF]+ -> skip ;
UNRECOGNIZED : . ;
