// The Scenario Processing Template Language. Any statement parses in any block, and any value in any place:
// the checker knows where each belongs, and can say so better than a parser can.
grammar Sptl;

options { caseInsensitive = true; }

template : (phase | statement | ';')* EOF;

phase
    : keyword=(INDICATION | INITIALIZATION | SITUATION_INITIALIZATION | PROCESSING) '{' (statement | ';')* '}'
    ;

statement
    : keyword=( NAME | LOOK_BACK | DUPLICATION_THRESHOLD
              | POTENTIAL_LOCKED_AREA | POTENTIAL_FOCUS_AREA | PARTIAL_LA_COLLISION | FA_COLLISION
              | CONTEXT_INITIALIZATION | PRE_ITERATION | PRE_ITERATION_PROCESSING
              | POST_ITERATION | POST_ITERATION_PROCESSING | NEXT_LOCKED_AREA | NEXT_FOCUS_AREA
              | MERGE_SURVIVOR
              ) value ';'                                                                     # setting
    | WATCH (TEMPLATE | STREAM) value AS identifier ';'                                       # watch
    | REIDENTIFY WITHIN within=value function=value ';'                                       # reidentify
    | SPLIT FOREACH members=value AS VARIABLE function=value ';'                              # split
    | MERGE_FUNCTION value                                                                    # merge
    | (SPARQL | DROOLS) PREFIX body=(STRING | DROOLS_TEMPLATE) ';'                            # prefix
    | PARAMETER VARIABLE '=' value ';'                                                        # parameter
    | (INDICATION_BUILDER | ITERATION_BUILDER) block                                          # builder
    | (INITIAL_TIME_FRAME | NEXT_TIME_FRAME) STARTS_AT value WITH_DURATION_OF value ';'       # frame
    | COLLISION_ACTION action (',' action)* IF overlap (AND overlap)* ';'                     # collision
    | PUBLISH INTERIM? RESULT variables WHEN value ';'                                        # publish
    | TERMINATE IF condition=value WITH RESULT (FALSE_SITUATION | variables)
        (KEEP AREA REGISTRATION IF keep=value)?                                               # terminate
    | operation                                                                               # loose
    ;

action : START_NEW | ADD_TO_EXISTING | NO_ACTION | PREVENT_NEW | STOP_ACTION_EXECUTION;

overlap : (LA | FA) OVERLAP comparison=('<' | '>' | '<=' | '>=' | '==' | '=') (NUMBER '%' | VARIABLE '%'?);

variables : VARIABLE (',' VARIABLE)*;

block : '{' (operation | ';')* '}';

operation
    : VARIABLE (query | '=' VARIABLE operator=('+' | '&&' | '-') VARIABLE) ';'                # assignment
    | FOREACH VARIABLE AS VARIABLE (GROUP BY STRING)? block                                   # forEach
    | IF value block (ELSE IF value block)* (ELSE block)?                                     # conditional
    | RULE DROOLS_TEMPLATE PUBLISHES (INDICATIONS | STREAM (VARIABLE '.')? identifier | NO STREAM)
        (MANIPULATES CONTEXT)? ';'                                                            # streamRule
    ;

value : VARIABLE | MVEL | query | STRING | '-'? (NUMBER | DURATION) | TRUE | FALSE;

query : FROM SPARQL STRING;

// Any word, keywords included.
identifier
    : ~( VARIABLE | STRING | MVEL | DROOLS_TEMPLATE | NUMBER | DURATION | UNCLOSED | OTHER
       | '{' | '}' | ';' | ',' | '.' | '=' | '==' | '<' | '>' | '<=' | '>=' | '+' | '-' | '&&' | '%')
    ;

INDICATION : 'PossibleSituationIndication';
INITIALIZATION : 'FocusedProcessingInitialization';
SITUATION_INITIALIZATION : 'FocusedSituationProcessingInitialization';
PROCESSING : 'FocusedSituationProcessing';
INDICATION_BUILDER : 'IndicationStreamProcessingBuilder';
ITERATION_BUILDER : 'IterationStreamProcessingBuilder';

NAME : 'name';
SPARQL : 'sparql';
DROOLS : 'drools';
PREFIX : 'prefix';
PARAMETER : 'parameter';
LOOK_BACK : 'lookBack';
DUPLICATION_THRESHOLD : 'duplicationThreshold';
POTENTIAL_LOCKED_AREA : 'potentialLockedArea';
POTENTIAL_FOCUS_AREA : 'potentialFocusArea';
INITIAL_TIME_FRAME : 'initialTimeFrame';
STARTS_AT : 'startsAt';
WITH_DURATION_OF : 'withDurationOf';
PARTIAL_LA_COLLISION : 'partialLACollision';
FA_COLLISION : 'FACollision';
COLLISION_ACTION : 'collisionAction';
START_NEW : 'startNew';
ADD_TO_EXISTING : 'addToExisting';
NO_ACTION : 'noAction';
PREVENT_NEW : 'preventNew';
STOP_ACTION_EXECUTION : 'stopActionExecution';
LA : 'LA';
FA : 'FA';
OVERLAP : 'overlap';
AND : 'and';
CONTEXT_INITIALIZATION : 'contextInitialization';
PRE_ITERATION : 'preIteration';
PRE_ITERATION_PROCESSING : 'preIterationProcessing';
POST_ITERATION : 'postIteration';
POST_ITERATION_PROCESSING : 'postIterationProcessing';
PUBLISH : 'publish';
INTERIM : 'interim';
RESULT : 'result';
WHEN : 'when';
TERMINATE : 'terminate';
WITH : 'with';
FALSE_SITUATION : 'FalseSituation';
KEEP : 'keep';
AREA : 'area';
REGISTRATION : 'registration';
NEXT_LOCKED_AREA : 'nextLockedArea';
NEXT_FOCUS_AREA : 'nextFocusArea';
NEXT_TIME_FRAME : 'nextIterationTimeFrame';
MERGE_FUNCTION : 'mergeFunction';
MERGE_SURVIVOR : 'mergeSurvivor';
SPLIT : 'split';
REIDENTIFY : 'reidentify';
WITHIN : 'within';
WATCH : 'watch';
TEMPLATE : 'template';
FOREACH : 'foreach';
AS : 'as';
GROUP : 'group';
BY : 'by';
IF : 'if';
ELSE : 'else';
RULE : 'rule';
PUBLISHES : 'publishes';
INDICATIONS : 'indications';
STREAM : 'stream';
NO : 'no';
MANIPULATES : 'manipulates';
CONTEXT : 'context';
FROM : 'from';
TRUE : 'true';
FALSE : 'false';

OPEN : '{';
CLOSE : '}';
SEMICOLON : ';';
MINUS : '-';

VARIABLE : '$$' LETTER_OR_DIGIT+;
NUMBER : ([0-9]+ ('.' [0-9]+)? | '.' [0-9]+) ('e' [+-]? [0-9]+)?;
// Any unit, so that a wrong one gets a message of its own.
DURATION : ([0-9]+ ('.' [0-9]+)? [a-z]+)+;
WORD : LETTER_OR_DIGIT+;
// Word processors put curly quotes where people typed straight ones.
STRING
    : '"' ('\\' . | ~["\\])* '"'
    | [\u201C\u201D\u201E] ('\\' . | ~["\\\u201C\u201D])* ["\u201C\u201D]
    ;
MVEL : '[MVEL]' .*? '[/MVEL]';
DROOLS_TEMPLATE : '[DROOLS_TEMPLATE]' .*? '[/DROOLS_TEMPLATE]';
COMMENT : ('//' ~[\r\n]* | '/*' .*? '*/') -> skip;
UNCLOSED : '[MVEL]' | '[DROOLS_TEMPLATE]' | '/*' | ["\u201C\u201D\u201E];
SPACE : [ \t\r\n\f\u00A0\u2000-\u200B\u202F\u3000\uFEFF]+ -> skip;
OTHER : .;

fragment LETTER_OR_DIGIT options { caseInsensitive = false; } : [a-zA-Z0-9_\u00C0-\u1FFF\u3040-\uD7FF];
