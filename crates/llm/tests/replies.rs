//! Which texts are a move, in every game. The replies are invented and model-labelled.

use qipai_blackjack::Blackjack;
use qipai_doudizhu::DouDizhu;
use qipai_holdem::Holdem;
use qipai_junqi::Junqi;
use qipai_parts::{Positions, Prompt};
use qipai_twenty48::Twenty48;
use serde_json::{Value, json};

/// In these, `$GOOD` is the move meant and `$BAD` another legal one. `$good` and `$bad` are their JSON, and `$tool`
/// the tool's name. `$key` and `$value` are the one argument of the move meant, and `$text` is that value unquoted.
const MOVES: &[&str] = &[
    // Thoughts.
    "<think>\n$bad\n</think>\n\n$GOOD",
    "<think>\n\n</think>\n\n$GOOD",
    "<think/>$GOOD",
    "$bad\n</think>\n$good",
    "<seed:think>$bad</seed:think>$GOOD",
    "$BAD\n</mm:think>$GOOD",
    "<longcat_think>$bad</longcat_think>$GOOD",
    "<思考过程>$bad</思考过程>$GOOD",
    "◁think▷$bad◁/think▷$GOOD",
    "[THINK]$bad[/THINK]$GOOD",
    "<|START_THINKING|>$bad<|END_THINKING|><|START_RESPONSE|>$GOOD<|END_RESPONSE|>",
    "<|begin_of_thought|>$bad<|end_of_thought|><|begin_of_solution|>$GOOD<|end_of_solution|>",
    "<think>$bad</think>\n<answer>\n$GOOD\n</answer>",
    "Here is my thought process:\n$bad\nHere is my response:\n$GOOD",
    "Here are my reasoning steps:\n$bad\n[BEGIN FINAL RESPONSE]\n$GOOD\n[END FINAL RESPONSE]",
    "```thinking\n$bad\n```\n$GOOD",
    "<|channel>thought\n$bad\n<channel|>$GOOD<turn|>",
    "<|channel>thought\n<channel|>$GOOD",
    "thought\n$GOOD",
    "thought\nMaybe $bad is best. It is not.\n$good",
    "<|channel|>analysis<|message|>$bad<|end|><|start|>assistant<|channel|>final<|message|>$GOOD<|return|>",
    "$bad<|end|><|start|>assistant<|channel|>final <|constrain|>json<|message|>$good",
    "<|channel|>final<|message|>$GOOD",
    "analysis$bad is one way.assistantfinal$GOOD",
    "analysis先考虑 $bad。assistantfinal$good",
    // Calls.
    "<|channel|>analysis<|message|>$bad<|end|><|start|>assistant<|channel|>commentary to=functions.$tool <|constrain|>json<|message|>$good<|call|>",
    "<|start|>assistant to=functions.$tool<|channel|>commentary json<|message|>$good<|call|>",
    "analysisNot $bad.assistantcommentary to=functions.$tool json$good",
    "commentary to=functions.$tooljson$good",
    "<tool_call>\n<function=$tool>\n<parameter=$key>\n$text\n</parameter>\n</function>\n</tool_call>",
    "我来出这一步。<seed:tool_call><function=$tool><parameter=$key>$text</function></seed:tool_call>",
    "<tool_call>$tool\n<arg_key>$key</arg_key>\n<arg_value>$text</arg_value>\n</tool_call>",
    "Here goes.\n<function_calls>\n<invoke name=\"$tool\">\n<parameter name=\"$key\">$text</parameter>\n</invoke>\n</function_calls>",
    "<｜DSML｜function_calls><｜DSML｜invoke name=\"$tool\"><｜DSML｜parameter name=\"$key\" string=\"true\">$text</｜DSML｜parameter></｜DSML｜invoke></｜DSML｜function_calls>",
    "<$tool>\n<$key>$text</$key>\n</$tool>",
    "<function=$tool>$good</function>",
    "<tool_call>\n{\"name\": \"$tool\", \"arguments\": $good}\n</tool_call>",
    "<|python_tag|>{\"name\": \"$tool\", \"parameters\": $good}<|eom_id|>",
    "[$tool($key=$value)]",
    "<|python_start|>$tool($key=$value, remark='Fine (for now), I think')<|python_end|>",
    "```tool_code\nprint(default_api.$tool($value))\n```",
    "$tool($good)",
    "[TOOL_CALLS]$tool[ARGS]$good",
    "[TOOL_CALLS][{\"name\": \"$tool\", \"arguments\": $good}]",
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>$tool\n```json\n$good\n```<｜tool▁call▁end｜>",
    "<|tool_call_begin|>functions.$tool:0<|tool_call_argument_begin|>$good<|tool_call_end|>",
    "<|tool_call>call:$tool{$key:$value}<tool_call|>",
    "call:$tool{$key:$text}",
    // Prose.
    "$GOOD\nAnything else would be too risky.",
    "$GOOD\n这样最稳妥。",
    "$GOOD\nThe count is now\n600",
    "That is the safe way.\n$GOOD",
    "That is the safe way. Final answer: **$GOOD**",
    "局面不错。我的选择是：$GOOD",
    "Nothing else comes close, so I choose $GOOD.",
    "I thought of $bad, but it is weak.\n\n$GOOD",
    "I can't see better. $good",
    "I'll go with $good.",
    "Since I cannot use the tool, here is the JSON: $good",
    "After some thought, here is my move:\n$GOOD\nIt keeps my options open.",
    "It is close.\n```json\n$good\n```\nThis keeps my options open.",
    "The best is clear: \\boxed{$GOOD}",
    "$good $good",
];

const NOT_MOVES: &[&str] = &[
    "<think>$bad",
    "<think>$bad</think>",
    "<mm:think>\n$BAD",
    "<|channel>thought\n$bad",
    "<|channel|>analysis<|message|>$bad<|end|>",
    "analysisLet me see.\n$bad",
    "thought\n$bad\nIt has its merits.",
    "$bad\n<think>On the other hand",
    "<|channel|>commentary to=functions.evaluate<|message|>$good<|call|>",
    "<|channel|>commentary to=$tool<|message|>$good<|call|><|start|>assistant<|channel|>final<|message|>$BAD",
    "<function=peek><parameter=$key>$text</parameter></function>",
    "[TOOL_CALLS]peek[ARGS]$good",
    "I will not answer $bad here.",
    "I will not answer $bad",
    "I will not answer: $bad",
    "I won't send <tool_call>$bad</tool_call> this time.",
    "Calling $tool($key=$value) is one idea among many.",
    "$bad would be reckless.",
    "$bad? Hardly.",
    "$bad. No, that loses.",
    "$bad太冒险了。",
    "我不会选择 $bad。",
    "如果选择：\n$bad\n就会输。",
    "One option is:\n```json\n$bad\n```\nIt has its merits.",
    "Let me see.\n$bad\nThat is too risky.",
    "$bad\nIt looks fine. Wait, I missed something.",
    "$BAD\n不对，再想想。",
    "$BAD\nThat loses, so I choose $GOOD.",
    "$good\nI am also drawn to $bad today.",
    "I would never\n$BAD",
    "A beginner says this.\n$bad\nI am no beginner.",
    "If it came to that\nI choose $BAD",
    "$bad\nI won't do that.",
    "$BAD\nis what a beginner picks.",
    "$BAD:\nit loses.",
    "Options:\n$BAD\n$GOOD",
    "The previous move:\n$BAD",
    "I am done. The count is now\n600",
    "先不动。现在的数目是：\n600",
    "That settles it.\n600",
];

/// These end at the length limit.
const CUT_MOVES: &[&str] = &[
    "<think>$bad</think>It is close.\n```json\n$good\n```\nThat keeps th",
    "$good\nThat keeps th",
    "<think>$bad</think>My move:\n$GOOD\nThat keeps th",
];
const CUT_NOT_MOVES: &[&str] = &[
    "Let me look at this.\n$bad\nThat leaves me wi",
    "先看看局面。\n$bad",
    "thought\n$bad",
    "<function=$tool><parameter=$key>$text",
    "$bad\n<function=$tool><parameter=$key>",
    "[$tool($key=$value",
];

fn read<G: Prompt + Positions>(position: &Value, text: &str, finish_reason: &str) -> Option<String> {
    let (table, seat) = G::reconstruct(position.as_object().unwrap()).unwrap();
    let info = table.info_state(seat);
    let body = json!({"choices": [{"message": {"content": text}, "finish_reason": finish_reason}]});
    let action = qipai_llm::fuzz::read(200, &body.to_string(), &info).ok()?;
    Some(G::spell(&info.view, &action))
}

/// Each move is its text, and its value as the tool's first argument.
fn check<G: Prompt + Positions>(position: &Value, good: (&str, Value), bad: (&str, Value)) {
    let (table, seat) = G::reconstruct(position.as_object().unwrap()).unwrap();
    let tool = G::tool(&table.info_state(seat).view);
    let key = tool.arguments[0].name;
    let parts = [
        ("$GOOD", good.0.into()),
        ("$BAD", bad.0.into()),
        ("$good", json!({key: good.1}).to_string()),
        ("$bad", json!({key: bad.1}).to_string()),
        ("$tool", tool.name.into()),
        ("$key", key.into()),
        ("$value", good.1.to_string()),
        ("$text", good.1.as_str().map_or_else(|| good.1.to_string(), Into::into)),
    ];
    let meant = read::<G>(position, good.0, "stop");
    assert!(meant.is_some() && read::<G>(position, bad.0, "stop").is_some_and(|other| Some(other) != meant));
    let mut faults = Vec::new();
    for (templates, finish_reason, expected) in [
        (MOVES, "stop", &meant),
        (NOT_MOVES, "stop", &None),
        (CUT_MOVES, "length", &meant),
        (CUT_NOT_MOVES, "length", &None),
    ] {
        for template in templates {
            let text = parts.iter().fold(template.to_string(), |text, (name, part)| text.replace(name, part));
            let found = read::<G>(position, &text, finish_reason);
            if found != *expected {
                faults.push(format!("{text:?} gave {found:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn facing_a_raise() -> Value {
    json!({"blinds_or_straddles": [5, 10], "starting_stacks": [2000, 2000], "actions": ["d dh p1 QsQd", "p2 cbr 30"]})
}

#[test]
fn only_the_final_answer_counts_in_doudizhu() {
    let position = json!({"seat": 1, "hand": "344799TTQQKKKK2BR", "kitty": "568", "history": ["88"]});
    check::<DouDizhu>(&position, ("Q Q", json!(["Q", "Q"])), ("pass", json!([])));
    check::<DouDizhu>(&position, ("不出", json!([])), ("99", json!(["9", "9"])));
}

#[test]
fn only_the_final_answer_counts_in_holdem() {
    check::<Holdem>(&facing_a_raise(), ("call", json!("call")), ("all in", json!("allin")));
    check::<Holdem>(&facing_a_raise(), ("弃牌", json!("弃牌")), ("加注 90", json!("全下")));
}

#[test]
fn only_the_final_answer_counts_in_junqi() {
    let position = json!({"seat": 0, "layout": "915237.B.863.474.B.61M215MFM23", "history": []});
    check::<Junqi>(&position, ("i6-i7", json!("i6-i7")), ("i6-i9", json!("i6-i9")));
}

#[test]
fn only_the_final_answer_counts_in_blackjack() {
    let position = json!({"hand": ["9", "7"], "dealer": "6"});
    check::<Blackjack>(&position, ("stand", json!("stand")), ("要牌", json!("hit")));
}

#[test]
fn only_the_final_answer_counts_in_2048() {
    let position = json!({"board": [0, 0, 0, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0]});
    check::<Twenty48>(&position, ("向左", json!("left")), ("up", json!("up")));
}

#[test]
fn an_amount_is_read_from_any_call_and_never_from_a_stray_number() {
    let read = |text| read::<Holdem>(&facing_a_raise(), text, "stop");
    let raise = read("raise 90");
    assert!(raise.is_some());
    for text in [
        "90",
        "My move:\n90",
        "poker_action('raise', 90)",
        "<|tool_call>call:poker_action{action:<|\"|>raise<|\"|>,amount:90}<tool_call|>",
        "<function=poker_action><parameter=action>raise<parameter=amount>90</function>",
    ] {
        assert_eq!(read(text), raise, "{text}");
    }
    for text in ["The pot is:\n90", "poker_action(action='call', action='allin')", "Sizes:\n60\n90"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_model_stuck_in_a_loop_makes_no_move() {
    for word in [". ", "to=a{", "<tool_call>a", "poker_action(", "{}", "思考</"] {
        assert_eq!(
            read::<Holdem>(&facing_a_raise(), &format!("{{}}{}", word.repeat(32_000 / word.len())), "stop"),
            None
        );
    }
}
