// Event access expressions. They have no statement, assignment, loop or constructor.
grammar EventAccess;

options { caseInsensitive = true; }

whole : expression EOF ;

expression
    : '(' expression ')'                                                              # group
    | '[' arguments? ']'                                                              # list
    | value=(INTEGER | FLOAT | DURATION | STRING | 'true' | 'false' | 'null')         # literal
    | name=(NAME | VARIABLE | RESOURCE)                                               # reference
    | expression '.' NAME                                                             # member
    | expression '(' arguments? ')'                                                   # call
    | expression '[' index ('..' index)? ']'                                          # element
    | operator=('-' | '!') expression                                                 # unary
    | expression operator=('*' | '/' | '%') expression                                # binary
    | expression operator=('+' | '-') expression                                      # binary
    | expression operator='??' expression                                             # binary
    | expression operator=('<' | '<=' | '>' | '>=' | 'contains' | 'containsany' | 'in') expression # binary
    | expression operator=('==' | '=' | '!=' | '<>') expression                       # binary
    | operator='not' expression                                                       # unary
    | expression operator=('and' | '&&') expression                                   # binary
    | expression operator='xor' expression                                            # binary
    | expression operator=('or' | '||') expression                                    # binary
    | <assoc=right> expression '?' expression ':' expression                          # choice
    ;

arguments : expression (',' expression)* ;

index : fromNewest='&'? expression ;

DURATION : (DIGITS ('.' DIGITS)? ('ms' | [smhd]))+ ;
FLOAT    : DIGITS '.' DIGITS EXPONENT? | DIGITS EXPONENT ;
INTEGER  : DIGITS ;
STRING   : '"' ('\\' . | ~["\\])* '"' | '\'' ('\\' . | ~['\\])* '\'' ;
RESOURCE : '$$' WORD ;
VARIABLE : '$' WORD ;
NAME     : WORD ;
SPACE    : [ \t\r\n\u00A0]+ -> skip ;
STRAY    : . ;

fragment WORD options { caseInsensitive = false; } : [\p{L}_] [\p{L}0-9_]* ;
fragment DIGITS   : [0-9]+ ;
fragment EXPONENT : 'e' [+-]? DIGITS ;
