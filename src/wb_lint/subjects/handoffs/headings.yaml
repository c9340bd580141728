# What people call each part of a handoff, as a heading, a label, a tag or a key. Phrases are separated by commas.
# Letter case, accents, numbers and punctuation do not count, and the longest phrase in a heading wins.
# A team adds its own under `handoff.headings` in its policy.
objective: >-
  objective, objectives, goal, goals, purpose, intent, mission, aim, topic, task, task s, current task, your task,
  the task, one line summary, tl dr, tldr, what we are building, what we re building, what this is, problem,
  目标, 目標, 目的, 목표, 목적, objetivo, objetivos, objectif, ziel, ziele, obiettivo, цель, цели, задача
scope: >-
  scope, out of scope, in scope, non goals, not built, boundaries, hard rules, constraints, definition of done,
  task scope, success criteria, acceptance criteria, 范围, 範圍, 範囲, スコープ, 범위, alcance, escopo, perimetre, portee, umfang,
  ambito, границы
decisions: >-
  decision, decisions, decisions made, decided, design choices, choices made, 决策, 決策, 决定, 決定, 결정, decisiones,
  decisoes, entscheidungen, decisioni, решения
revision: >-
  revision, source revision, repo state, repository state, repo status, git, git status, git state, branch state,
  branch status, branch snapshot, metadata, session metadata, 仓库状态, 리비전, revisione, ревизия
completed: >-
  completed, completed work, work completed, completed tasks, tasks completed, tasks finished, done, work done,
  finished, accomplished, accomplishments, shipped, implemented, delivered, landed, progress, what s working,
  what is working, what works, what worked, what was built, what we built, what we did, what i did, what changed,
  what happened, what this session did, fixes applied, recent changes, changes made, 已完成, 完成, 完了, 実施内容, 완료,
  한 일, hecho, completado, concluido, feito, termine, fait, realise, erledigt, abgeschlossen, completato, fatto,
  сделано, выполнено
receipts: >-
  receipt, receipts, evidence, proof, verification, verified, verified by, confirmed by, validation, test status,
  testing status, test results, test baseline, artifacts, artefacts, 验证, 驗證, 証拠, 検証, 검증, verificacion,
  verificacao, nachweise, проверка
failed: >-
  failed, failed approaches, failed attempts, failures, dead ends, did not work, didn t work, tried, ruled out,
  rejected, abandoned, discarded, do not retry, 失败, 失敗, 실패, intentos fallidos, enfoques fallidos, no funciono,
  nao funcionou, echecs, approches abandonnees, fehlversuche, gescheitert, sackgassen, tentativi falliti, не сработало
# What failure has taught. It stands for the failed approaches, and needs no reasons.
lessons: traps, pitfalls, gotchas, not to do, do not repeat, anti patterns, learnings, lessons, 踩坑, 坑, 함정, грабли
open: >-
  open, open work, open tasks, open items, open issues, open questions, open decisions, pending decisions, questions,
  in progress, work in progress, in flight, pending, pending tasks, outstanding, unfinished, incomplete, unresolved,
  deferred, gaps, known issues, known bugs, blocker, blockers, blocked, not done, not yet done, not completed,
  not implemented, not yet implemented, not started, doesn t work yet, not been tried, not tried, not yet tried,
  未完成, 进行中, 進行中, 遗留, 已知问题, 未完了, 課題, 미완료, 진행 중, 이슈, pendiente, pendientes, pendente, pendentes,
  pendencias, en cours, offen, offene punkte, in sospeso, в работе, открытые вопросы
# Open work that is written as things to do.
queue: >-
  queue, queued, work plan, action plan, todo, todos, to do, backlog, roadmap, priorities, remaining, remaining work,
  remaining tasks, remains, what s left, what is left, left to do, still to do, needs to be done, needs doing,
  to be done, needs, needed, required, what to, to fix, could still, fix list, priority order, ordered plan, deliverables, steps, your task,
  task scope, the task, task, goal for this session, recommendations, follow up, follow ups, future work, 待办, 待辦, 残作業, 残タスク, 남은 작업, 할 일, por hacer, a fazer, a faire,
  da fare, осталось, запланировано, 후속
prerequisites: >-
  prerequisite, prerequisites, pre requisites, preconditions, requirements, requires, dependencies, environment,
  setup, set up, pre flight, preflight, quick start, quick start for next session, before you start, how to run,
  前置条件, 前提, 环境, 環境, 사전 조건, 환경, requisitos, prerrequisitos, prerequis, voraussetzungen, prerequisiti,
  требования, окружение
# Prerequisites that are files to read.
reading: required reading, context to load, read first, start by reading, files to read, critical references
next: >-
  next, next step, next steps, next task, next tasks, next action, next actions, next move, next up, up next,
  next session, next goal, next objective, action items, first task, first step, first steps, first action,
  immediate action, immediate actions, immediate priority, immediate priorities, what to do, what you need to do,
  should do, do this first, do first, do next, doing next, 下一步, 后续, 後續, 接下来, 下次, 次の, 次に, 次回, 다음, siguiente paso, siguientes pasos,
  siguiente tarea, proximo paso, proximos pasos, proximo passo, proximos passos, proxima tarea, proxima tarefa,
  prochaine etape, prochaines etapes, prochaine tache, nachster schritt, nachste schritte, nachste aufgabe,
  prossimo passo, prossimi passi, следующий шаг, следующие шаги, дальше, на следующую сессию
# Says how to go on, and stands in where there is no next task.
resume: >-
  resume, resume command, how to resume, resuming, start here, start with, where to start, how to start, pick up,
  continue here, continue from, how to continue, to continue, continuation, start up prompt, 재개, retomar
# Names no single part: the parts are in what it holds.
state: >-
  status, state, current state, situation, where things stand, where we are, where we left off, summary, context,
  snapshot, 状态, 狀態, 现状, 状況, 現状, 상태, 현황, estado, etat, stand, stato, статус, состояние
# Looks like a part, and is none.
other: >-
  next js, next auth, next config, verification plan, validation plan, required validation, required verification,
  open source, state machine, state management, progress bar, files modified, table of contents

repository: repository, repo, remote, origin, git remote, repo url, repository url, github repo, 仓库, リポジトリ, 저장소, repositorio, depot, репозиторий
branch: branch, git branch, working branch, active branch, 分支, ブランチ, 브랜치, rama, branche, ветка
commit: >-
  commit, head, sha, revision, source revision, git commit, git head, git sha, commit sha, commit hash, commit id,
  head commit, head sha, base commit, source commit, at commit, 提交, コミット, 커밋, коммит
# Labels whose value says nothing of the work.
bookkeeping: >-
  date, time, timestamp, updated, created, generated, started, ended, saved, modified, written, updated at, created at,
  updated by, author, by, from, to, owner, agent, model, researcher, session, session id, session duration, duration,
  project, worktree, directory, working directory, cwd, path, version, schema version, id, type, tags, status, outcome,
  phase, plan, total tasks, total user messages, 日期, 更新时间, 날짜, fecha, datum, дата
# Words that leave a label's meaning as it is.
qualifiers: >-
  the, a, an, my, our, your, one, single, exact, immediate, current, key, main, recommended, suggested, concrete, very,
  last, latest, known, critical, important, this, session, so, far, today, what, s, is, was, has, been, for, notes,
  already, and, why
