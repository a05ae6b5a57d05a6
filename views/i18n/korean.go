package i18n

import (
	"fmt"
	"strconv"
	"time"

	"bridge/domain"
)

var korean = Messages{
	Locale: "ko", Name: "한국어",
	Title: "다리 건너기", Sound: "소리",

	NewPlayerTitle:       "유리 다리에 어서 오세요!",
	ReturningPlayerTitle: "또 오셨네요, 반가워요!",
	Rules:                "칸마다 위아래 유리 중 하나는 버티고 하나는 깨져요.",
	Goal:                 "떨어지면 처음부터! 길을 외워서, 가 본 칸에서는 떨어지지 마세요.",
	LengthLabel:          "다리 길이",
	LengthHint:           fmt.Sprintf("%d칸부터 %d칸까지 골라 보세요.", domain.MinLength, domain.MaxLength),
	LengthUnit:           "칸",
	PresetShort:          "짧게",
	PresetMedium:         "보통",
	PresetLong:           "길게",
	Start:                "시작하기",
	ShareWithoutPlaying:  "건너기 전에 친구에게 보내기",
	LastBridge:           "지난 다리",
	QuitWarning:          "진행 중인 게임이 있어요. 새로 시작하면 그 게임은 포기로 기록돼요.",
	EndPracticeWarning:   "진행 중인 연습 게임이 있어요. 새로 시작하면 그 게임은 끝나요.",
	BackToGame:           "게임으로 돌아가기",
	NewGame:              "새 게임 시작하기",

	GameTitle:      "건너는 중",
	FirstStepTitle: "위로 갈까요, 아래로 갈까요?",
	TapHint:        "다리의 윗줄, 아랫줄을 눌러도 돼요",
	ChooseMove:     "밟을 유리 고르기",
	ChooseCommand:  "다시 도전할지 고르기",
	Up:             "위", Down: "아래", Retry: "다시 도전", Quit: "포기하기", ShowResult: "결과 보기",
	UpHoldsTitle:       "위쪽 통과! 다음은?",
	DownHoldsTitle:     "아래쪽 통과! 다음은?",
	UnluckyFallTitle:   "와장창! 운이 없었어요.",
	SlipTitle:          "앗, 실수! 아는 칸이었어요.",
	FirstFallHint:      "길은 그대로예요. 발자국은 지워지니 기억해 두세요.",
	OverdueQuitWarning: "지금 포기하면 어제는 연속 기록에서 빠져요.",
	ColumnProgress: func(column int, length domain.Length) string {
		return strconv.Itoa(int(length)) + "칸 중 " + formatKoreanOrdinal(column)
	},
	Attempt:  Affixes{After: "차 시도"},
	Practice: "연습", Challenge: "도전장",
	SlipsInDuel: func(own, rival domain.Count) string {
		return fmt.Sprintf("실수: 나 %d번, 친구 %d번", own, rival)
	},

	UpHoldsLabel: "위 통과", DownHoldsLabel: "아래 통과", UpBreaksLabel: "위 깨짐", DownBreaksLabel: "아래 깨짐",

	WinTitle:           "드디어 건넜어요!",
	PerfectWinTitle:    "완벽한 기억!",
	QuitTitle:          "이번엔 여기까지",
	WinDetail:          func(length domain.Length) string { return fmt.Sprintf("%d칸을 모두 지나왔어요.", length) },
	PerfectDetail:      func(length domain.Length) string { return fmt.Sprintf("%d칸을 실수 없이 건넜어요.", length) },
	QuitDetail:         func(length domain.Length) string { return fmt.Sprintf("%d칸 다리에서 멈췄어요.", length) },
	NewLongestBadge:    func(best domain.Count) string { return fmt.Sprintf("신기록: %d칸", best) },
	NewBestStreakBadge: func(best domain.Count) string { return fmt.Sprintf("최장 연속: %d일", best) },
	Result:             "최종 게임 결과",
	Outcome:            "게임 성공 여부:", Success: "성공", Failure: "실패",
	TotalAttempts: "총 시도한 횟수:",
	PlayAgain:     "한 판 더",
	PlayLonger:    "더 긴 다리 도전",
	NewGameButton: "새 게임",
	Unlucky:       "불운", UnluckyHint: "찍었다가 추락",
	Slips: "실수", SlipsHint: "아는 칸에서 추락",
	LuckHigh: func(percent int) string {
		return fmt.Sprintf("운이 따랐어요! 상위 %d%%의 행운이에요.", 100-percent)
	},
	LuckLow: func(percent int) string {
		return fmt.Sprintf("100판 중 %d판은 이보다 운이 좋은데, 그래도 해냈어요.", percent)
	},
	LuckAverage: func(held domain.Count, length domain.Length) string {
		return fmt.Sprintf("운은 보통, %d칸 중 %d칸을 찍어서 맞혔어요.", length, held)
	},
	ChartAxis: "불운 횟수",
	ChartLabel: func(unlucky domain.Count, length domain.Length) string {
		return fmt.Sprintf("불운이 0번부터 %d번까지 나올 확률. 이번 게임은 %d번이에요.", length, unlucky)
	},

	PerfectMemory: "완벽한 기억",
	QuitSummary:   "포기",
	SlipCount:     func(count domain.Count) string { return fmt.Sprintf("실수 %d번", count) },
	UnluckyCount:  func(count domain.Count) string { return fmt.Sprintf("불운 %d번", count) },
	WinAttempts: func(attempts domain.Count) string {
		if attempts == 1 {
			return "한 번에 성공"
		}
		return fmt.Sprintf("%d번 만에 성공", attempts)
	},
	QuitAttempts: func(attempts domain.Count) string {
		if attempts == 1 {
			return "한 번 도전하고 포기"
		}
		return fmt.Sprintf("%d번 도전 끝에 포기", attempts)
	},
	ShareResult:    "결과 공유하고 도전장 보내기",
	ShareBridge:    "이 다리 공유하기",
	ShareTextLabel: "공유할 글",
	Copied:         "복사했어요. 붙여 넣으세요.",
	CopyManually:   "선택된 글을 복사해 붙여 넣으세요.",

	TargetScoreLabel: "친구의 점수",
	OwnScoreLabel:    "나", RivalScoreLabel: "친구", SenderScoreLabel: "보낸 사람", SenderRivalScoreLabel: "상대",
	PlayerVerdicts:     VerdictMessages{domain.Victory: "대결에서 이겼어요!", domain.Draw: "대결은 무승부예요.", domain.Defeat: "아쉽게 졌어요."},
	SpectatorVerdicts:  VerdictMessages{domain.Victory: "보낸 사람이 이겼어요.", domain.Draw: "무승부였어요.", domain.Defeat: "보낸 사람이 졌어요."},
	CrossingReason:     "끝까지 건넌 쪽의 승리예요.",
	SlipsReason:        "기억력이 승부를 갈랐어요.",
	UnluckyFallsReason: "기억력은 막상막하, 운이 승부를 갈랐어요.",
	BothQuitReason:     "둘 다 포기했어요.",
	TieReason:          "기억력도 운도 똑같아요.",

	ShareSummary: func(summary string, slips domain.Count) string {
		if slips == 0 {
			return summary + ", 실수 없음"
		}
		return fmt.Sprintf("%s, 실수 %d번", summary, slips)
	},
	ShareVerdicts:        VerdictMessages{domain.Victory: "대결에서 이겼어요", domain.Draw: "대결에서 비겼어요", domain.Defeat: "대결에서 졌어요"},
	ShareCrossingReasons: VerdictMessages{domain.Victory: "상대는 포기", domain.Draw: "둘 다 포기", domain.Defeat: "나는 포기"},
	ShareComparison: func(own string, rival domain.Count) string {
		return fmt.Sprintf("나는 %s, 상대는 %d번", own, rival)
	},
	ShareTie:                func(slips, unlucky string) string { return "둘 다 " + slips + ", " + unlucky },
	ShareCrossedInOtherGame: "점수가 남은 판은 포기했지만 다른 판에서 건넜어요",

	Invitation:         "초대",
	InvitationTitle:    "이 다리, 건널 수 있을까요?",
	ChallengeTitle:     "친구의 도전장이 왔어요",
	DuelTitle:          "이 다리에서 열린 대결",
	RivalNote:          "보낸 사람과 겨뤄요.",
	OwnScoreTitle:      "이 다리의 내 점수",
	Accept:             "이 다리 건너기",
	AcceptPractice:     "이 다리 연습하기",
	AcceptRival:        "이 점수와 겨루며 계속하기",
	InProgressNote:     "지금 건너는 중인 다리예요. 게임은 그대로 이어져요.",
	ScoredNote:         "첫 판만 기록에 남아요.",
	PracticeNote:       "연습은 기록에 남지 않아요.",
	StreakOnlyNote:     "연습은 내 기록에 남지 않지만, 이번 성공은 연속 기록에 들어가요.",
	ReplayNote:         "이미 아는 다리라서, 다시 건너면 점수 없는 연습이에요.",
	InvalidLinkScore:   "링크가 손상되어 점수가 잘렸거나 잘못되었어요. 온전한 링크를 열면 게임이 끝난 뒤에도 승부를 볼 수 있어요.",
	CrossedInOtherGame: "점수가 남은 판은 포기했지만, 이 다리는 다른 판에서 건넜어요.",

	Daily:            "오늘의 다리",
	DailyHint:        "날마다 새 다리, 모두 같은 다리를 건너요.",
	CrossDaily:       "오늘의 다리 건너기",
	PracticeDaily:    "오늘의 다리 연습하기",
	DailyInProgress:  "지금 오늘의 다리를 건너는 중이에요.",
	DailyAbandoned:   "오늘 안에 다시 건너면 연속 기록에 들어가요.",
	DailyScoringNote: "오늘의 다리 점수는 첫 판만 기록돼요.",
	DailyStreakNote:  "그래도 오늘 안에 다시 건너면 연속 기록이 이어져요.",
	DailyOverdue:     "어제의 다리를 마저 건너지 않으면 어제는 연속 기록에서 빠져요.",
	FinishOverdue:    "어제의 다리 마저 건너기",
	DailyCrossed: func(hours, minutes int) string {
		return fmt.Sprintf("오늘은 이미 건넜어요. 다음 다리는 %d시간 %d분 뒤에 열려요.", hours, minutes)
	},
	NextStreak: Affixes{"오늘 건너면 ", "일 연속이에요."},
	Date:       func(day time.Time) string { return day.Format("2006년 1월 2일") },
	Columns:    func(length domain.Length) string { return fmt.Sprintf("%d칸", length) },

	Weekdays:   [7]string{"일", "월", "화", "수", "목", "금", "토"},
	DayCrossed: "성공", DayOpen: "열려 있음",
	CurrentStreak: Affixes{After: "일 연속"},

	Help: "게임 방법", HelpBack: "돌아가기",
	HelpSections: []HelpSection{
		{"다리 건너기", []string{
			"칸마다 위아래 유리 중 하나는 버티고 하나는 깨져요. 왼쪽부터 한 칸씩 위나 아래를 고르세요.",
			"그림에서는 위, 아래를 차례로 통과한 뒤 위쪽 유리가 깨졌어요. 떨어지면 같은 다리에 처음부터 다시 도전하거나 포기할 수 있어요. 발자국은 지워지니 길을 외워 두세요. 위, 아래, 아래!",
		}},
		{"불운일까, 실수일까?", []string{
			"💥 처음 밟는 칸에서 떨어지면 불운이에요. 누구도 알 수 없었으니까요.",
			"🍌 이미 밟아 본 칸에서 떨어지면 실수예요.",
			"🧠 실수 없이 건너면 완벽한 기억이에요.",
		}},
		{"조작", []string{
			"위, 아래 버튼이나 다리의 윗줄, 아랫줄을 누르세요. 빠르게 눌러도 돼요. 키보드로는 U나 ↑가 위, D나 ↓가 아래, R이 다시 도전, Q가 포기예요.",
			"맨 위의 스피커를 켜면 위는 높은 음, 아래는 낮은 음이 나요. 긴 다리는 멜로디로 외우면 쉬워요.",
		}},
		{"대결", []string{
			"점수를 공유하면 친구가 같은 다리에서 그 점수와 겨뤄요. 점수는 다리마다 첫 판만 남아요.",
			"건넌 쪽이 포기한 쪽을 이기고, 둘 다 포기하면 무승부예요. 둘 다 건넜다면 실수가 적은 쪽이, 실수도 같다면 불운이 적은 쪽이 이겨요.",
		}},
		{"오늘의 다리", []string{
			"날마다 모두에게 같은 다리가 하나 열려요. 매일 건너면 🔥 연속 기록이 쌓여요. 포기했더라도 그날 안에 다시 건너면 돼요.",
			"지난 날의 다리는 연습으로 건널 수 있고, 연속 기록에는 들어가지 않아요.",
		}},
	},

	TotalsTitle: "전체 게임", RecentGames: "최근 게임", RecentGamesHint: "막대는 칸당 실수예요. 짧을수록 좋아요.",
	Record: "내 기록", LongestPerfectLength: "실수 없이 건넌 가장 긴 다리",
	Streak: "연속 기록", BestStreak: "최장 연속",
	Played: "플레이", Crossed: "성공", PerfectCountLabel: "완벽한 기억",
	RecordLink:        "내 기록과 최근 게임",
	ExportTitle:       "기록 백업하거나 옮기기",
	ExportHint:        "다른 휴대폰이나 브라우저에서 이 링크를 열면 기록을 옮길 수 있고, 보관해 두면 백업이 돼요. 지금까지의 기록만 담기고 게임은 담기지 않아요.",
	ShareExport:       "링크 공유하기",
	Import:            "이 기록을 가져올까요?",
	ImportHint:        "두 기록을 합쳐요. 같은 게임은 한 번만 더해요. 진행 중인 게임은 그대로예요.",
	Merge:             "기록 합치기",
	Merged:            "기록을 합쳤어요",
	AlreadyMerged:     "이미 가져온 기록이에요",
	UndercountWarning: "구별할 수 있는 것보다 많은 브라우저의 기록이라, 일부 게임은 더해지지 않을 수 있어요.",
	LocalColumn:       "여기", ImportedColumn: "링크",

	InputErrors: map[domain.InputError]string{
		domain.ErrEmptyInput:       "아무것도 입력하지 않았어요.",
		domain.ErrWhiteSpace:       "공백은 쓸 수 없어요.",
		domain.ErrNotANumber:       "숫자만 쓸 수 있어요.",
		domain.ErrTooManyDigits:    "숫자는 두 자리까지만 쓸 수 있어요.",
		domain.ErrLengthOutOfRange: "고를 수 있는 길이를 벗어났어요.",
		domain.ErrLowerCase:        "소문자 말고 대문자로 입력해야 해요.",
		domain.ErrInvalidLetter:    "고를 수 없는 글자예요.",
		domain.ErrInvalidPhase:     "지금은 고를 수 없는 선택이에요.",
		domain.ErrTooManyValues:    "한 번에 너무 많은 답을 보냈어요.",
		domain.ErrMalformedCode:    "링크의 다리 코드가 잘렸거나 잘못되었어요.",
		domain.ErrFutureDate:       "그날의 다리는 아직 열리지 않았어요.",
	},
	LengthPrompt:   fmt.Sprintf("%d부터 %d 사이의 길이를 입력하세요.", domain.MinLength, domain.MaxLength),
	MovePrompt:     "U(위) 또는 D(아래)를 고르세요.",
	CommandPrompt:  "R(다시 도전) 또는 Q(포기하기)를 고르세요.",
	NoCookie:       "쿠키가 차단되었거나 지워져서 게임을 저장할 수 없어요. 이 사이트의 쿠키를 허용하고 다시 해 보세요.",
	SessionMissing: "게임을 담아 둔 쿠키가 사라졌어요. 브라우저에서 쿠키가 지워진 것 같아요.",
	StaleTurn:      "지난 화면에서 누른 것이라 반영하지 않았어요.",
	IdlePrompt:     "잠깐 멈췄다가 건너세요.",
	SlowNetwork:    "서버를 기다리는 중이에요.",
	InputQueued:    "누른 것은 사라지지 않아요.",
	ErrorTitle:     "여기는 길이 없어요",
	MalformedForm:  "보낸 내용을 읽을 수 없어요. 게임은 그대로예요.",
	CrossOrigin: "다른 사이트에서 온 요청이라 받지 않았어요. " +
		"프록시 뒤에서 서버를 운영 중이라면 -url에 공개 주소를 지정하세요.",
	NotFound:           "이 주소에는 페이지가 없어요.",
	InvalidRecordToken: "기록 링크가 잘렸거나 다른 사이트에서 만든 것이에요. 내 기록은 그대로예요.",
	MethodNotAllowed:   "이 주소에서는 받지 않는 요청 방식이에요.",
	BodyTooLarge:       "보낸 내용이 한도인 4 KB를 넘어요. 게임은 그대로예요.",
	InternalError:      "서버에 문제가 생겼어요. 게임은 그대로예요.",
}

func formatKoreanOrdinal(number int) string {
	if number == 1 {
		return "첫 번째"
	}
	return strconv.Itoa(number) + "번째"
}
