"""Where the phrases that fill the slots of `relations.py` begin and end."""

# The words that bring in a slot's phrase, which runs from there to the end of its clause.
OPENERS = {
    "purpose": r"(?<=\w )so(?: that)?(?! (?:far|much|many|on|i|please|can)\b)|(?<=, )so that|(?=para (?:que|poder) )",
    "when": r"(?<!even )(?<!to )(?<!show )(?<!see )(?<!check )(?<!me )(?<!but )(?<!not )(?=(?:when|whenever|after"
    r"|while|during|if"
    r"|as soon as|(?:every|each) time|(?<!at )once(?= (?:the|an?|it|they|you)\b)|cuando|cada vez que|tras|si|mientras"
    r"|al \w{2,20}[aei]r) (?!possible|needed|necessary|that\b|so\b|not\b|you can|you're at|you (?:hit|find|see|notice)"
    r"|(?<=during )(?:\S+ ){4}"
    r"|puedas|it(?: i|')s(?:n't)?\W*$))",
    "instead": r"instead of|rather than|en (?:vez|lugar) de",
    "wanted": r"instead of|rather than|en (?:vez|lugar) de|should (?:be|say|read|give|return|show)(?! \w+(?:ed|ing)\b)",
    "despite": r"even though|although|despite|even (?:if|when)|aunque|a pesar de(?: que)?",
    "before": r"(?=(?:before|antes de) (?!and\b))",
    "means": r"(?=(?:by|via) (?!nothing|string)\w{2,20}ing )",
    "duty": r"(?<=\w )(?:that|which)(?= (?!is\b|has\b|was\b)[a-z]{2,20}s )",
    "served": r"(?<!support )(?:for|para(?! que| poder))(?! (?:now|me|us|each|it|an? \w+$|\d))",
    "since": r"(?=(?:since|desde) (?!it\b|they\b|i\b|the \w+ (?:is|are|has)\b))",
    "case": r"(?<=\ws )(?=(?:where|whose|that(?= (?!the\b|it\b|we\b|i\b|an?\b|you\b)))\b)",
    "place": r"(?=(?:in|on|en) (?:the|our|la|el) (?!(?:wrong|same|end|first|last|way|meantime)\b))",
    "per": r"(?=per (?![\w-]+ (?:on|in|for|to)\b|second|minute|hour|day|week|month|year))",
    "source": r"(?:from|based on|using|a partir de)(?= (?:the|our|these|this|el|la|los|las) (?!.{0,60} to ))",
    "addition": r"(?:to|into|al)(?= (?:the|our|my) |(?<=al) )",
    "whom": r"(?<=\w )(?<!me )(?<!print )(?<!say )(?<!ask )(?<!list )(?<!show )(?<!log )(?=who (?!should|can\b))",
    "avoided": r"(?=without \w{2,20}ing\b)",
    "kept": r"(?=(?:keeping|preserving|manteniendo|conservando) )",
    "exception": r"except(?: for)?|other than|apart from|salvo|excepto|(?=unless )",
    "model": r"(?:the )?same (?:way )?as|(?<!'d )(?<!would )(?<!looks )like(?= (?:the|our) )|to match(?= (?:the|our) )"
    r"|igual que",
    "only": r"(?<!not )(?<!no )(?=(?:only|solo) (?:on|in|for|with|when|if|after|from|en|con|para|cuando|si) )",
    "every": r"(?=(?:all (?:of )?(?:the|our)|(?:(?<=to )|(?<=in )|(?<=on )|(?<=for )|(?<=across ))every"
    r"|tod[oa]s l[oa]s) )",
}
PHRASE_END = (
    r"[,;:?](?= |$)|\.(?: |$)| [-—–] | (?:and|but|so|instead|because|though|although|which|please|y|pero|porque)\b"
)
# A clause with the first of these, and not the second, tells of a case that works.
WORKS = (
    r"(?:works?|worked|\w{3,20}s|is|are|was|were|look|run|load) (?:\w+ ){0,4}(?:fine|ok|okay|correctly|properly"
    r"|normally)"
    r"|(?:looks?|is|are) (?:right|normal|correct)$|works? (?:if|when|on|in|with|from|for)|works?$|goes away (?:if|when"
    r"|with)"
    r"|^(?:never|not) (?:on|in|with|for|from|when)|(?:funcionan?|van?|salen?|se ven?|andan?) bien|si funcionan?"
    r"|funcionan? (?:en|con|si)|^en \S+ funcionan?$"
)
DOES_NOT_WORK = r"(?<=\w )(?:not|never)|\w{2,6}n't|no|should|used to|until|make|get|to me|that's|which|^(?:i|we)|mostly"
CONTRASTING = r"[,;:.?](?= |$)|\n| (?:but|while|whereas|where|though|although|yet|and(?= (?:it|the)\b)|pero|aunque)\b"
