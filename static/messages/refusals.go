package messages

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"yesand/app/text"
	"yesand/rules"
)

// worded are the types that text.Error words as a refusal's arguments, and that format.Argument saves.
var worded = []string{
	"error", "yesand/rules.Code", "yesand/rules.Label", "yesand/rules.Outcome",
	"yesand/rules/solo.Likelihood", "yesand/rules/yesno.Lacks",
}

// checks are the functions that take a code first, with how many numbers they give it.
var checks = map[string]int{
	"yesand/rules.CheckLength": 2, "yesand/rules.CheckRange": 3, "yesand/app/adventure.checkList": 3,
}

// codeOf gives the value of a node that is a constant of type rules.Code.
func codeOf(p *packages.Package, n ast.Node) (rules.Code, bool) {
	expression, _ := n.(ast.Expr)
	typed := p.TypesInfo.Types[expression]
	if typed.Value == nil || typed.Type.String() != "yesand/rules.Code" {
		return "", false
	}
	return rules.Code(constant.StringVal(typed.Value)), true
}

// refusalOf gives the code of a node that makes a refusal, and its arguments as the sentence gets
// them. A type that cannot be worded and saved comes as an invalid one.
func refusalOf(p *packages.Package, n ast.Node) (code rules.Code, given []types.Type, found bool) {
	if call, isCall := n.(*ast.CallExpr); isCall {
		if callee := typeutil.StaticCallee(p.TypesInfo, call); callee != nil && checks[callee.FullName()] > 0 {
			code, found = codeOf(p, call.Args[0])
			return code, slices.Repeat([]types.Type{types.Typ[types.Int]}, checks[callee.FullName()]), found
		}
	}
	args := messageArguments(p, n)
	if args == nil {
		return "", nil, false
	}
	for _, arg := range args[1:] {
		t := types.Default(p.TypesInfo.TypeOf(arg))
		if slices.Contains(worded, t.String()) {
			t = types.Typ[types.String]
		} else if t.String() != "string" && t.String() != "int" {
			t = types.Typ[types.Invalid]
		}
		given = append(given, t)
	}
	code, found = codeOf(p, args[0])
	return code, given, found
}

// WrongRefusals lists the codes that have no sentence or are given other arguments than it takes,
// and the sentences that no code uses.
func (s Source) WrongRefusals() (faults []string) {
	check := func(where string, code rules.Code, given []types.Type) {
		sentence, known := text.Refusals[code]
		why := misfit(sentence, given)
		if !known {
			why = "got no sentence, want one in text.Refusals"
		}
		if why != "" {
			faults = append(faults, fmt.Sprintf("%s: %q: %s", where, code, why))
		}
	}
	named, called := map[rules.Code]string{}, map[rules.Code]bool{}
	s.inspect(func(p *packages.Package, n ast.Node) bool {
		if code, found := codeOf(p, n); found {
			named[code] = p.Fset.Position(n.Pos()).String()
		}
		if code, given, found := refusalOf(p, n); found {
			check(p.Fset.Position(n.Pos()).String(), code, given)
			called[code] = true
		}
		return p.PkgPath != textPackage
	})
	for code, where := range named {
		if !called[code] {
			check(where, code, nil)
		}
	}
	for code := range text.Refusals {
		if named[code] == "" {
			faults = append(faults, fmt.Sprintf("%q: got a sentence, want a use for it", code))
		}
	}
	slices.Sort(faults)
	return faults
}
